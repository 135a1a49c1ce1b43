//! An open game as JSON. Serde reads it; writing it by hand keeps a serialiser out of the wasm.

use super::values::VERSION;
use crate::state::open_game::OpenGame;
use crate::state::{Round, Seats};

pub(super) fn write(OpenGame { id, origin, round, rewrites, recency, result }: &OpenGame) -> String {
    let Round { moves, undone, seats, level, weakest, set_up, id: round_id, assisted, recorded: _ } = round;
    let Seats { yellow_starts, two_players } = seats;
    let origin = ["own", "shared", "practice"][*origin as usize];
    let result = result.map_or("null".to_owned(), |id| id.to_string());
    let seats = format!(r#"{{"yellow_starts":{yellow_starts},"two_players":{two_players}}}"#);
    let moves = format!(r#""moves":"{moves}","undone":{undone},"seats":{seats}"#);
    let levels = format!(r#""level":"{level}","weakest":"{weakest}""#);
    let round = format!(r#"{{{moves},{levels},"set_up":{set_up},"id":{round_id},"assisted":{assisted}}}"#);
    let history = format!(r#""rewrites":{rewrites},"recency":{recency},"result":{result}"#);
    format!(r#"{{"version":{VERSION},"id":{id},"origin":"{origin}","round":{round},{history}}}"#)
}

#[cfg(test)]
mod tests {
    use four_engine::{Column, Level};

    use super::*;
    use crate::state::facts::Origin;

    #[test]
    fn what_is_written_reads_back() {
        for (origin, flag) in Origin::ALL.into_iter().zip([true, false, true]) {
            let seats = Seats { yellow_starts: flag, two_players: !flag };
            let mut game = OpenGame::new(7, origin, "44".parse().unwrap(), seats, Level::Hard);
            game.play(Column::CENTRE);
            game.round.undo();
            (game.rewrites, game.recency, game.result) = (2, 3, flag.then_some(1 << 52));
            assert_eq!(serde_json::from_str::<OpenGame>(&write(&game)).unwrap(), game);
        }
    }
}
