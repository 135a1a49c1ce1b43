//! Finished games that were pasted together, one a line, and the way from any finished game to its review.

use four_engine::{Game, Outcome, Side, read_text};
use serde::{Deserialize, Serialize};

use crate::components::control::Control;
use crate::machine::route::{PuzzleSource, Route};
use crate::model::game::lineup::Lineup;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::model::training::weakness::CommonestSlip;
use crate::text::{paragraph, t};

pub(super) const MAX_GAMES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastedGames {
    /// Each game with the number of its line.
    games: Vec<(usize, Game)>,
    /// The numbers of the lines that hold no finished game.
    left_out: Vec<usize>,
    commonest_slip: Option<CommonestSlip>,
}

#[derive(Clone, PartialEq)]
pub(super) struct PastedGamesView<A> {
    pub summary: String,
    pub practice: Vec<Control<A>>,
    pub games: Vec<Control<A>>,
}

fn loser(game: &Game) -> Option<Side> {
    if let Some(Outcome::Won { winner, .. }) = game.position().outcome() { Some(!winner) } else { None }
}

/// The review of a game from elsewhere. It begins with the side that lost.
pub(super) fn review_route(game: Game, lineup: Lineup) -> Route {
    let side = loser(&game).map(|side| lineup.colour(side));
    Route::Review(ReviewedGame { side, ..ReviewedGame::from_elsewhere(game, lineup.blue) })
}

/// The finished game on a line, which may have other words after it.
fn finished_game(line: &str) -> Option<Game> {
    let read =
        |text| read_text(text).ok().map(|reading| reading.game).filter(|game| game.position().is_over());
    read(line).or_else(|| read(line.split_whitespace().next()?))
}

impl PastedGames {
    /// Returns `None` if the text is better read as one game, or no line holds a finished game.
    /// The error is a sentence for the player.
    pub(super) fn read(text: &str) -> Option<Result<Self, String>> {
        let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let mut list = Self::default();
        for (number, line) in lines.by_ref().take(MAX_GAMES) {
            match finished_game(line) {
                Some(game) => list.games.push((number, game)),
                None => list.left_out.push(number),
            }
        }
        let losses = list.games.iter().filter_map(|(_, game)| Some((game.clone(), loser(game)?)));
        list.commonest_slip = CommonestSlip::in_losses(losses);
        (list.games.len() > usize::from(list.left_out.is_empty() || read_text(text).is_ok())).then(|| {
            if lines.next().is_some() { Err(t!("pasted-too-many", limit = MAX_GAMES)) } else { Ok(list) }
        })
    }

    pub(super) fn count(&self) -> usize {
        self.games.len()
    }

    pub(super) fn first(&self) -> Option<&Game> {
        self.games.first().map(|(_, game)| game)
    }

    pub(super) fn view<A>(&self) -> PastedGamesView<A> {
        let lineup = Lineup::colours(Side::First);
        let link = |(number, game): &(usize, Game)| {
            let result = lineup.result(game.position()).unwrap_or_default();
            Control::link(
                *number as u64,
                t!("pasted-game", number = number, result = result),
                review_route(game.clone(), lineup),
            )
            .picture(game.position(), lineup)
            .detail(t!("move-count", moves = game.len()))
        };
        let slip = self.commonest_slip.map(|slip| {
            let name = t!("weakness-name", kind = slip.weakness.name());
            t!("pasted-commonest", slip = name, count = slip.shown_in, losses = slip.losses)
        });
        let lines = Vec::from_iter(self.left_out.iter().map(usize::to_string)).join(", ");
        let left_out = (!lines.is_empty()).then(|| t!("pasted-left-out", lines = lines));
        let practise = |slip: CommonestSlip| {
            Control::link(
                "practise",
                t!("weakness-practise"),
                Route::Puzzles(PuzzleSource::Practice(slip.weakness)),
            )
        };
        PastedGamesView {
            summary: paragraph(&[slip, left_out].map(Option::unwrap_or_default)),
            practice: Vec::from_iter(self.commonest_slip.map(practise)),
            games: self.games.iter().map(link).collect(),
        }
    }
}
