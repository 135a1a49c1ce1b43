use std::process::ExitCode;

#[tokio::main]
async fn main() -> ExitCode {
    match four_in_a_row::run().await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("four-in-a-row: {error:#}");
            ExitCode::FAILURE
        }
    }
}
