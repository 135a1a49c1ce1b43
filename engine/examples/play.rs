//! A game against the computer in the terminal.
//!
//! `cargo run --release --example play -- hard`

use std::hash::{BuildHasher, RandomState};
use std::io;

use four_engine::{Budget, Column, Game, Level, Outcome, Side, Solver};

fn main() -> Result<(), String> {
    let level = std::env::args().nth(1).map_or(Ok(Level::default()), |name| name.parse());
    let level = level.map_err(|error| error.to_string())?;
    let seed = RandomState::new().hash_one(());
    let (mut game, mut solver) = (Game::new(), Solver::with_bundled_book());

    println!("You are x. Type a column, 1 to 7, or u to take a move back.");
    for line in io::stdin().lines().map_while(Result::ok) {
        match line.trim() {
            "u" => game = game.prefix(game.len().saturating_sub(2)),
            text => match text.parse().ok().and_then(Column::from_number).map(|column| game.play(column)) {
                Some(Ok(_)) => reply(&mut game, level, seed, &mut solver),
                Some(Err(error)) => println!("Not there: {error}."),
                None => println!("Type a column, 1 to 7."),
            },
        }
        println!("{}\n1234567", game.position());
        match game.position().outcome() {
            Some(Outcome::Won { winner: Side::First, .. }) => println!("You win."),
            Some(Outcome::Won { .. }) => println!("The computer wins."),
            Some(Outcome::Draw) => println!("A draw."),
            None => continue,
        }
        break;
    }
    Ok(())
}

fn reply(game: &mut Game, level: Level, seed: u64, solver: &mut Solver) {
    let position = game.position();
    if let Some(column) = Budget::unlimited(|budget| level.choose_seeded(position, seed, solver, budget)) {
        game.play(column).expect("a level plays only legal moves");
    }
}
