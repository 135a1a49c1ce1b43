//! How a game was won, and which of its moves are worth another look.

use super::threats::{must_block, safe_moves};
use crate::{Cell, Column, Game, MoveReview, Outcome, Position, Prospect, Side, Slip, SlipKind, Verdict};

/// An error this early is theory, unless it is a slip or the win at stake is near.
const OPENING_MOVES: usize = 12;
const NEAR_WIN_MOVES: u8 = 6;

/// How a game ended. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The game is not over.
    Unfinished,
    /// The board filled up.
    Draw,
    /// The winner had one threat, and a block would have stopped it.
    UnblockedThreat {
        /// The loser's move that went elsewhere.
        at: usize,
    },
    /// The winner threatened four in two columns.
    TwoThreats {
        /// The winner's move from which on they stood.
        at: usize,
    },
    /// The winner threatened four on a square and on the one above it.
    StackedThreats {
        /// The winner's move after which they stood.
        at: usize,
    },
    /// The loser had to block move after move, and then faced two threats or a stack.
    Chain {
        /// The winner's first move in the run of threats.
        from: usize,
    },
    /// Every move that the loser had was directly under a threat.
    RanOutOfSafeMoves {
        /// The loser's last move.
        at: usize,
    },
    /// The loser played directly under a threat, and need not have.
    PlayedUnderThreat {
        /// The loser's last move.
        at: usize,
    },
}

/// The square on which the game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinningThreat {
    /// Where the last disc landed.
    pub square: Cell,
    /// The winner's move that made it a threat.
    pub made_at: usize,
}

/// The loser's last move at which perfect play would not have lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastChance {
    /// The number of the move, from 1.
    pub at: usize,
    /// A best move there.
    pub column: Column,
    /// The win or draw that it would have kept.
    pub keeps: Prospect,
    /// Whether the error lay too deep in the opening for a person to see.
    pub is_theory: bool,
}

/// The facts of a game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// Who won, if anyone has.
    pub winner: Option<Side>,
    /// How it ended.
    pub finish: Finish,
    /// In a won game, the threat that won it.
    pub winning_threat: Option<WinningThreat>,
    /// In a won game, the loser's last chance; `None` if the game was lost from the start.
    pub last_chance: Option<LastChance>,
    pub(super) moves: Vec<ReviewedMove>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ReviewedMove {
    pub position: Position,
    pub column: Column,
    pub review: MoveReview,
    pub slip: Option<Slip>,
}

impl Story {
    /// Tells the story from the reviews of the game's moves, in order of play. Moves without a review are not
    /// judged, and the story then has no last chance.
    pub fn of(game: &Game, reviews: &[MoveReview]) -> Self {
        let judge = |(index, (cell, &review)): (usize, (&Cell, _))| {
            let position = game.position_after(index);
            ReviewedMove {
                position,
                column: cell.column,
                review,
                slip: Slip::of(position, cell.column, review),
            }
        };
        let moves: Vec<ReviewedMove> = game.cells().iter().zip(reviews).enumerate().map(judge).collect();
        let (winner, finish) = match game.position().outcome() {
            Some(Outcome::Won { winner, .. }) => (Some(winner), finish_of_win(game)),
            Some(Outcome::Draw) => (None, Finish::Draw),
            None => (None, Finish::Unfinished),
        };
        let winning_threat = winner.and_then(|winner| winning_threat(game, winner));
        let last_chance =
            winner.filter(|_| moves.len() == game.len()).and_then(|winner| last_chance(&moves, !winner));
        Self { winner, finish, winning_threat, last_chance, moves }
    }

    /// The slip in a move, by its number.
    pub fn slip(&self, number: usize) -> Option<&Slip> {
        self.moves.get(number.checked_sub(1)?)?.slip.as_ref()
    }

    /// Whether a move, by its number, changed the result too deep in the opening for a person to see.
    pub fn is_theory(&self, number: usize) -> bool {
        number.checked_sub(1).and_then(|index| self.moves.get(index)).is_some_and(ReviewedMove::is_theory)
    }
}

impl ReviewedMove {
    pub(super) fn number(&self) -> usize {
        self.position.disc_count() + 1
    }

    pub(super) fn side(&self) -> Side {
        self.position.side_to_move()
    }

    /// How many moves ahead an error shows: the win that it gave up or the loss that it allowed, whichever is
    /// nearer.
    fn depth(&self) -> Option<u8> {
        let moves = |verdict| match verdict {
            Verdict::WinsIn(moves) | Verdict::LosesIn(moves) => moves,
            Verdict::Draws => u8::MAX,
        };
        let [best, played] = [self.review.best, self.review.played].map(|score| score.verdict(self.position));
        self.review.grade().is_error().then(|| moves(best).min(moves(played)))
    }

    pub(super) fn is_theory(&self) -> bool {
        self.slip.is_none() && self.number() <= OPENING_MOVES && self.depth() > Some(NEAR_WIN_MOVES)
    }

    /// Whether even the best move would have lost within three moves.
    pub(super) fn is_futile(&self) -> bool {
        matches!(self.review.best.verdict(self.position), Verdict::LosesIn(..=3))
    }

    /// A sort key that puts the errors that are easiest to see first. A move that changed the result wins a tie.
    pub(super) fn difficulty(&self) -> Option<(usize, bool)> {
        let Some(slip) = &self.slip else {
            return self.depth().filter(|_| !self.is_theory()).map(|depth| (10 + usize::from(depth), false));
        };
        let difficulty = match slip.kind {
            SlipKind::MissedWin => slip.line.len() - 1,
            SlipKind::GaveUpThreat => 4,
            _ => slip.line.len(),
        };
        Some((difficulty, !self.review.grade().is_error()))
    }

    /// Whether one side made both, and they are the same kind of slip or have the same square for an answer.
    pub(super) fn shares_idea(&self, other: &Self) -> bool {
        let kind = |reviewed: &Self| reviewed.slip.as_ref().map(|slip| slip.kind);
        let answer = |reviewed: &Self| reviewed.position.landing(reviewed.review.best_column);
        self.side() == other.side()
            && ((self.slip.is_some() && kind(self) == kind(other)) || answer(self) == answer(other))
    }

    pub(super) fn repeats(&self, other: &Self) -> bool {
        let gist =
            |reviewed: &Self| reviewed.slip.as_ref().map(|slip| (reviewed.side(), slip.kind, slip.squares));
        self.position == other.position || self.slip.is_some() && gist(self) == gist(other)
    }
}

/// The game must have been won. It then has at least seven moves, so no subtraction here overflows.
fn finish_of_win(game: &Game) -> Finish {
    let last_try = game.len() - 1;
    let cornered = game.position_after(last_try - 1);
    let urgent = must_block(cornered);
    if urgent.is_empty() {
        return if safe_moves(cornered).is_empty() && !cornered.can_win_now() {
            Finish::RanOutOfSafeMoves { at: last_try }
        } else {
            Finish::PlayedUnderThreat { at: last_try }
        };
    }
    if safe_moves(cornered).any() {
        return Finish::UnblockedThreat { at: last_try };
    }
    let at = last_try - 1;
    let forced_a_block = |number: usize| {
        let position = game.position_after(number);
        !position.can_win_now() && must_block(position) == game.cells()[number].into()
    };
    let mut from = at;
    while from > 2 && !cornered.can_win_now() && forced_a_block(from - 2) {
        from -= 2;
    }
    if from < at {
        Finish::Chain { from }
    } else if urgent.has_several() {
        // The winner may have overlooked the four for a move or more.
        let run =
            (1..=at).rev().step_by(2).take_while(|&at| must_block(game.position_after(at)).has_several());
        Finish::TwoThreats { at: run.last().unwrap_or(at) }
    } else {
        Finish::StackedThreats { at }
    }
}

fn winning_threat(game: &Game, winner: Side) -> Option<WinningThreat> {
    let square = *game.cells().last()?;
    let made_at =
        (1..game.len()).find(|&moves| game.position_after(moves).threats(winner).contains(square))?;
    Some(WinningThreat { square, made_at })
}

fn last_chance(moves: &[ReviewedMove], loser: Side) -> Option<LastChance> {
    let had_a_chance = |reviewed: &&ReviewedMove| {
        reviewed.side() == loser && reviewed.review.best.prospect() > Prospect::Loss
    };
    moves.iter().rfind(had_a_chance).map(|reviewed| LastChance {
        at: reviewed.number(),
        column: reviewed.review.best_column,
        keeps: reviewed.review.best.prospect(),
        is_theory: reviewed.is_theory(),
    })
}
