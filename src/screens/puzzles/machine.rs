//! Which puzzle is on the board.

use four_engine::{Game, Puzzle, Side};

use super::attempt::{Attempt, Stake};
use crate::model::action::ScreenAction;
use crate::model::context::{Context, Navigation};
use crate::model::puzzles::pack::Pack;
use crate::model::puzzles::{daily, mistakes, rating};
use crate::model::route::{PuzzleSource, Route};
use crate::model::study::OpenStudy;
use crate::text::t;

#[derive(Clone, Debug)]
pub(super) enum Phase {
    /// For the pack, or for the worker's view of shared moves.
    Waiting,
    Solving(Box<Attempt>),
    /// The source has nothing to offer just now.
    Exhausted,
}

impl Phase {
    fn solving(attempt: Option<Attempt>) -> Self {
        attempt.map_or(Self::Exhausted, |attempt| Self::Solving(Box::new(attempt)))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzles {
    pub(super) source: PuzzleSource,
    pub(super) phase: Phase,
    /// Ids of those passed over on this visit.
    skipped: Vec<u64>,
}

impl Puzzles {
    pub(crate) fn new(source: PuzzleSource, cx: &mut Context) -> Self {
        if matches!(cx.pack, Pack::Failed) {
            cx.fetch_pack();
        }
        Self { source, phase: Phase::Waiting, skipped: Vec::new() }
    }

    pub(super) fn attempt(&self) -> Option<&Attempt> {
        if let Phase::Solving(attempt) = &self.phase { Some(attempt) } else { None }
    }

    /// Whether it waits for a pack that could not be fetched.
    pub(super) fn lacks_pack(&self, cx: &Context) -> bool {
        matches!(
            (&self.phase, &self.source, &cx.pack),
            (Phase::Waiting, PuzzleSource::Rated | PuzzleSource::Daily, Pack::Failed)
        )
    }

    /// Puts the source's next puzzle on the board, if that is known yet.
    pub(super) fn pick(&mut self, cx: &mut Context) {
        let (facts, today) = (&cx.profile.facts, cx.clock.today());
        self.phase = match (&self.source, cx.pack.puzzles()) {
            (PuzzleSource::Mistakes, _) => {
                let due = mistakes::due(facts, today).into_iter().find(|(id, _)| !self.skipped.contains(id));
                Phase::solving(due.map(|(id, task)| Attempt::new(task, None, Stake::Mistake(id))))
            }
            (PuzzleSource::Rated, Some(pack)) => {
                Phase::solving(rating::next_puzzle(pack, &cx.profile, &self.skipped).map(|puzzle| {
                    let (id, rating) = (rating::id(puzzle), rating::current(facts));
                    Attempt::of(puzzle, Stake::Rating { id, difficulty: puzzle.difficulty, rating })
                }))
            }
            (PuzzleSource::Daily, Some(pack)) => Phase::solving(
                daily::puzzle(pack, today).map(|puzzle| Attempt::of(puzzle, Stake::Daily(today))),
            ),
            (PuzzleSource::Rated | PuzzleSource::Daily, None) => Phase::Waiting,
            (PuzzleSource::Shared(game), _) => shared(game, cx),
        };
    }
}

/// Moves that make no puzzle open in analysis.
fn shared(game: &Game, cx: &mut Context) -> Phase {
    let position = game.position();
    let puzzle = match (cx.knowledge.scores(position), cx.knowledge.explanation(position, None)) {
        _ if position.is_over() => None,
        (Some(scores), Some(best)) => {
            let packed =
                cx.pack.puzzles().into_iter().flatten().find(|puzzle| puzzle.game.position() == position);
            packed.cloned().or_else(|| Puzzle::recognise(game, &scores, best))
        }
        _ => return Phase::Waiting,
    };
    let Some(mut puzzle) = puzzle else {
        cx.study_to_open = Some(OpenStudy::of(game, game, Side::First));
        cx.navigation = Some(Navigation::Redirect(Route::Analyse, t!("puzzles-not-a-puzzle")));
        return Phase::Exhausted;
    };
    puzzle.game = game.clone();
    Phase::solving(Some(Attempt::of(&puzzle, Stake::Nothing)))
}

/// On to another puzzle, whether or not this one was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NextPuzzle;

impl ScreenAction for NextPuzzle {
    type Machine = Puzzles;

    fn update(self, puzzles: &mut Puzzles, _: &mut Context) {
        if let Some(Stake::Rating { id, .. } | Stake::Mistake(id)) =
            puzzles.attempt().map(|attempt| attempt.stake)
        {
            puzzles.skipped.push(id);
        }
        puzzles.phase = Phase::Waiting;
    }
}
