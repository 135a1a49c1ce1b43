//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::embedded::ASSETS;
use super::paths::{Base, PublicUrl};
use super::site::Site;
use super::{development, export, listen, routes};

/// Serves Four in a Row, or writes it as static files.
#[derive(Parser)]
#[command(name = "four-in-a-row", version)]
struct Cli {
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "HOST:PORT", env = "LEPTOS_SITE_ADDR", default_value = "127.0.0.1:3000")]
    addr: String,
    /// The address at which players reach the game, for the preview of a link in a chat
    #[arg(long, value_name = "URL", global = true)]
    public_url: Option<PublicUrl>,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Writes the game as static files, for any host
    Export {
        /// A new or empty folder, or one that holds an earlier export
        dir: PathBuf,
        /// The path at which the folder will be served; without it, any path works
        #[arg(long, value_name = "/PATH/")]
        base: Option<Base>,
    },
}

pub async fn run() -> anyhow::Result<()> {
    let cli = Cli::parse();
    if let Some(CliCommand::Export { dir, base }) = cli.command {
        export::write(&Site::new(ASSETS, base, cli.public_url).await?, &dir)?;
        println!("Wrote the game to {}", dir.display());
        return Ok(());
    }
    let router = match development::router()? {
        Some(router) => router,
        None => routes::router(Site::new(ASSETS, None, cli.public_url).await?),
    };
    listen::raise_file_limit();
    let listener = listen::bind(&cli.addr).await?;
    let stop = listen::stop_signal()?;
    println!("Four in a Row is at http://{}/", listener.local_addr()?);
    listen::serve(listener, router, listen::PATIENCE, stop).await;
    Ok(())
}
