//! What the trainer says over a drill.

use four_engine::{Finish, Game, LineName, Story};

use super::drill::{Drill, Pass};
use super::machine::Practice;
use crate::machine::board::Drops;
use crate::machine::board_view::{BoardView, Mood};
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::training::exercise::Feedback;
use crate::model::training::openings::OpeningMemory;
use crate::text::{names, t};

pub(super) fn of(practice: &Practice, state: &AppState) -> BoardView {
    let Some((drill, place)) = practice.current() else {
        let mut view = BoardView::new(Game::new(), Lineup::default(), t!("status-all-done"));
        (view.coach, view.colour, view.board.drops) = (t!("openings-none-due").into(), None, Drops::Closed);
        return view;
    };
    let (exercise, pass) = (&drill.exercise, drill.pass());
    let last = exercise.game().cells().last();
    let last_move = last.map_or(String::new(), |cell| t!("puzzle-last-move", column = cell.column));
    let sentence = match pass {
        Pass::FromMemory if place.line.family.is_against_perfect() => t!("openings-recall-rule"),
        Pass::FromMemory => t!("openings-recall"),
        Pass::Shown | Pass::Mirror => String::new(),
    };
    let mut view = exercise.board_view(exercise.lineup(), Remark { last_move, ..sentence.into() }, state);
    if exercise.is_solved() {
        conclude(&mut view, drill, place.line, state);
    } else if exercise.is_at_start() && exercise.feedback() == Feedback::Asking {
        if pass == Pass::Shown {
            view.board.markup.marks = Story::of(&place.variation.game, &[])
                .winning_threat
                .map(|threat| threat.square)
                .into_iter()
                .collect();
        }
        view.coach.note = match pass {
            Pass::Shown => idea(place.line, &place.variation.game),
            Pass::Mirror | Pass::FromMemory if drill.is_mirrored() => t!("openings-mirror"),
            Pass::Mirror | Pass::FromMemory => String::new(),
        };
    }
    view
}

fn conclude(view: &mut BoardView, drill: &Drill, line: LineName, state: &AppState) {
    let memory = OpeningMemory::of(&state.profile.facts);
    view.coach = match drill.pass() {
        Pass::Shown | Pass::Mirror => t!("openings-shown"),
        Pass::FromMemory if !drill.is_won_from_memory() => t!("openings-again"),
        Pass::FromMemory if line.family.is_against_perfect() && memory.knows_family(line.family) => {
            view.mood = Mood::Triumphant;
            family_known(line)
        }
        Pass::FromMemory => t!("openings-remembered"),
    }
    .into();
    if let count @ 1.. = memory.left_to_repeat(state.clock)
        && drill.is_won_from_memory()
    {
        view.coach.note = t!("openings-left", count = count);
    }
}

pub(super) fn family_known(LineName { family, .. }: LineName) -> String {
    t!("family-known", family = t!("family-name", family = family.name()), count = family.sevenths())
}

/// What a game of the line is about, in a sentence.
pub(super) fn idea(line: LineName, game: &Game) -> String {
    let story = Story::of(game, &[]);
    let Some(threat) = story.winning_threat else { return t!("family-blurb", family = line.family.name()) };
    let kind = if matches!(story.finish, Finish::RanOutOfSafeMoves { .. }) { "wait" } else { "force" };
    t!("openings-idea", kind = kind, square = names::square(threat.square))
}
