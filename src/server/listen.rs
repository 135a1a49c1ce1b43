//! Connections: accepting them, timing them out, and stopping.

use std::io::{self, ErrorKind, Write};
use std::time::Duration;

use anyhow::{Context, anyhow};
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, lookup_host};
use tokio::time::{sleep, timeout};

/// How long a connection may sit idle, or take over a request's headers.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// Ends a connection whose client has stopped reading, which no other limit would.
const LONGEST_CONNECTION: Duration = Duration::from_secs(600);
/// How long responses that are under way may take to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(2);
const MAX_HEADER_BYTES: usize = 32 << 10;

/// Each connection is an open file, and many systems allow a process only 1,024 until it asks for more.
pub fn raise_file_limit() {
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        let _ = writeln!(io::stderr(), "four-in-a-row: cannot raise the limit of open files: {error}");
    }
}

pub async fn bind(address: &str) -> anyhow::Result<TcpListener> {
    let resolved = lookup_host(address).await.with_context(|| {
        format!("bad address '{address}' (it should be HOST:PORT, such as 127.0.0.1:3000)")
    })?;
    TcpListener::bind(&resolved.collect::<Vec<_>>()[..]).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!("{address} is already in use; choose another port with --addr"),
        ErrorKind::AddrNotAvailable => anyhow!("{address} is not an address of this machine"),
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

/// The handlers are in place when this returns, before the future is first polled.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// `axum::serve` has no timeouts, so this drives hyper itself.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    patience: Duration,
    stop: impl Future<Output = ()>,
) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(MAX_HEADER_BYTES);
    let connections = GracefulShutdown::new();
    tokio::pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, _)) => {
                let _ = stream.set_nodelay(true);
                let connection =
                    http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()));
                tokio::spawn(timeout(LONGEST_CONNECTION, connections.watch(connection)));
            }
            // The process has most likely run out of file descriptors, so it waits for some connections to close.
            Err(error) => {
                let _ = writeln!(io::stderr(), "four-in-a-row: cannot accept a connection: {error}");
                sleep(Duration::from_millis(250)).await;
            }
        }
    }
    drop(listener);
    let _ = timeout(GRACE, connections.shutdown()).await;
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[tokio::test(flavor = "multi_thread")]
    async fn idle_and_half_sent_requests_are_closed() {
        let listener = bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(serve(listener, Router::new(), Duration::from_millis(300), std::future::pending()));

        let whole = "GET / HTTP/1.1\r\nHost: x\r\n\r\n";
        let half_a_body = "POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\nab";
        for (sent, responses) in [("", 0), ("GET / HTTP/1.1\r\nHo", 0), (whole, 1), (half_a_body, 1)] {
            let mut client = std::net::TcpStream::connect(address).unwrap();
            client.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
            client.write_all(sent.as_bytes()).unwrap();
            let mut received = String::new();
            client.read_to_string(&mut received).expect("the server should hang up");
            assert_eq!(received.matches("HTTP/1.1 404").count(), responses, "after {sent:?}");
        }
    }
}
