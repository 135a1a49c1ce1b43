//! What a player can do in Play besides dropping discs.

use super::machine::{Play, is_newcomer};
use super::pairing::PairingAction;
use crate::machine::action::{ScreenAction, ViewAction};
use crate::machine::navigation::Destination;
use crate::machine::results::note_help;
use crate::machine::route::Sheet;
use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::model::record::experience::Experience;
use crate::model::record::fact::FactKind;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::text::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayAction {
    Undo,
    Redo,
    /// Turns the threat marks on or off, for this game alone.
    ShowThreats(bool),
    /// Lets the computer move in a shared game.
    PlayOn,
    /// After a loss, goes back to where it went wrong.
    TryAgain,
    OpenPicker,
    ClosePicker,
    /// Chooses an opponent. `None` is a second player at this device.
    Pick(Option<Opponent>),
    /// A newcomer's answer to the first screen's question.
    Answer(Experience),
    Pairing(PairingAction),
}

impl ScreenAction for PlayAction {
    type Screen = Play;

    fn update(self, play: &mut Play, state: &mut AppState) {
        match self {
            Self::Undo => undo(state),
            Self::Redo => redo(state),
            Self::ShowThreats(shows) => show_threats(shows, state),
            Self::PlayOn => play.played_on = state.profile.current,
            Self::TryAgain => {
                if let Some(game) = state.profile.current_game().and_then(ReviewedGame::of_open) {
                    state.go(Destination::SecondTry(game));
                }
            }
            Self::OpenPicker => state.open_sheet(Sheet::Opponents),
            Self::ClosePicker => state.close_sheet(),
            Self::Pick(opponent) => {
                state.close_sheet();
                play.pick(opponent, state);
            }
            Self::Answer(experience) => answer(experience, play, state),
            Self::Pairing(action) => action.apply(state),
        }
    }
}

impl From<PairingAction> for ViewAction<PlayAction> {
    fn from(action: PairingAction) -> Self {
        Self::Screen(PlayAction::Pairing(action))
    }
}

fn undo(state: &mut AppState) {
    if let Some(mut game) = state.profile.current_game().filter(|game| game.round.can_undo()).cloned() {
        note_help(state);
        game.round.undo();
        state.profile.play(game);
        state.announce(&t!("announce-undone"));
    }
}

fn redo(state: &mut AppState) {
    if let Some(mut game) = state.profile.current_game().filter(|game| game.round.can_redo()).cloned() {
        game.round.redo();
        state.profile.play(game);
        state.announce(&t!("announce-redone"));
    }
}

fn show_threats(shows_threats: bool, state: &mut AppState) {
    if shows_threats {
        note_help(state);
    }
    if let Some(game) = state.profile.current_game().cloned() {
        state.profile.keep(OpenGame { shows_threats, ..game });
    }
}

/// Sets a newcomer's first rating from their answer, and chooses an even match at that rating.
fn answer(experience: Experience, play: &mut Play, state: &mut AppState) {
    // Another tab may have finished a game since the question was drawn.
    if !is_newcomer(state) {
        return;
    }
    if state.profile.facts.experience() != Some(experience) {
        let id = state.new_id();
        state.profile.add_fact(id, FactKind::Experience { answer: experience, device: state.profile.device });
    }
    play.pick(Some(Opponent::EvenMatch), state);
    state.announce(&t!("announce-first-rating", rating = experience.first_rating()));
}
