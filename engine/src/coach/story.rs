//! How a game was won, and which of its moves are worth another look.

use super::threats::{must_block, safe_moves};
use crate::{
    Bitboard, Cell, Column, Game, MoveReview, Outcome, Position, Prospect, Side, Slip, SlipKind, Verdict,
};

pub(super) const MOST_MOMENTS: usize = 3;
/// An error this early is theory, unless it is a slip or the win at stake is near.
const OPENING_MOVES: usize = 12;
pub(super) const NEAR_WIN_MOVES: u8 = 6;

/// How a game ended. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
        /// The winner's move after which they stood.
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
#[non_exhaustive]
pub struct WinningThreat {
    /// Where the last disc landed.
    pub square: Cell,
    /// The winner's move that made it a threat.
    pub made_at: usize,
    /// Whether its row favours the winner: odd for the first player, even for the second.
    pub favoured: bool,
}

/// The loser's last move at which perfect play would not have lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LastChance {
    /// Its number.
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
#[non_exhaustive]
pub struct Story {
    /// Who won, if anyone has.
    pub winner: Option<Side>,
    /// How it ended.
    pub finish: Finish,
    /// In a won game, the threat that won it.
    pub winning_threat: Option<WinningThreat>,
    /// In a won game, the loser's last chance; `None` if the game was lost from the start.
    pub last_chance: Option<LastChance>,
    pub(super) moves: Vec<Judged>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Judged {
    pub position: Position,
    pub column: Column,
    pub review: MoveReview,
    pub slip: Option<Slip>,
}

impl Story {
    /// `reviews` are those of the game's moves, from the first. Moves beyond them go unjudged, and
    /// then there is no last chance.
    pub fn of(game: &Game, reviews: &[MoveReview]) -> Self {
        let judge = |(index, (cell, &review)): (usize, (&Cell, _))| {
            let position = game.position_after(index);
            Judged { position, column: cell.column, review, slip: Slip::of(position, cell.column, review) }
        };
        let moves: Vec<Judged> = game.cells().iter().zip(reviews).enumerate().map(judge).collect();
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
        number.checked_sub(1).and_then(|index| self.moves.get(index)).is_some_and(Judged::is_theory)
    }

    /// How many of a side's moves kept the result under perfect play, and how many it made.
    pub fn kept(&self, side: Side) -> (usize, usize) {
        let own = || self.moves.iter().filter(|judged| judged.side() == side);
        (own().filter(|judged| !judged.review.grade().is_error()).count(), own().count())
    }

    /// The numbers of up to three slips and errors of these sides, the most findable first. Theory is
    /// never among them, nor the same slip twice. [`Story::lessons`] has something for every loser.
    pub fn moments(&self, sides: &[Side]) -> Vec<usize> {
        let mut chosen: Vec<&Judged> = Vec::new();
        while chosen.len() < MOST_MOMENTS {
            let fresh = |judged: &&Judged| !chosen.iter().any(|other| judged.repeats(other));
            let open = self.moves.iter().filter(|judged| sides.contains(&judged.side())).filter(fresh);
            let ranked = open.filter_map(|judged| Some((judged.difficulty()?, judged)));
            let Some((_, next)) = ranked.min_by_key(|&(difficulty, _)| difficulty) else { break };
            chosen.push(next);
        }
        chosen.iter().map(|judged| judged.number()).collect()
    }
}

impl Judged {
    pub(super) fn number(&self) -> usize {
        self.position.disc_count() + 1
    }

    pub(super) fn side(&self) -> Side {
        self.position.side_to_move()
    }

    /// For an error, the moves to the nearer of the win that it gave up and the loss that it allowed.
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

    /// Whether mending it only puts the loss off for a move or two.
    pub(super) fn is_futile(&self) -> bool {
        matches!(self.review.best.verdict(self.position), Verdict::LosesIn(..=3))
    }

    /// Lower is easier to find, and of two as easy, the one that changed the result comes first.
    pub(super) fn difficulty(&self) -> Option<(usize, bool)> {
        let Some(slip) = &self.slip else {
            return self.depth().filter(|_| !self.is_theory()).map(|depth| (10 + usize::from(depth), false));
        };
        let difficulty = match slip.kind {
            _ if self.is_futile() => 9,
            SlipKind::MissedWin => slip.line.len() - 1,
            SlipKind::GaveUpThreat => 4,
            _ => slip.line.len(),
        };
        Some((difficulty, !self.review.grade().is_error()))
    }

    pub(super) fn repeats(&self, other: &Self) -> bool {
        let gist = |judged: &Self| judged.slip.as_ref().map(|slip| (judged.side(), slip.kind, slip.squares));
        self.position == other.position || self.slip.is_some() && gist(self) == gist(other)
    }
}

/// A won game has at least seven moves.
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
        Finish::TwoThreats { at }
    } else {
        Finish::StackedThreats { at }
    }
}

fn winning_threat(game: &Game, winner: Side) -> Option<WinningThreat> {
    let square = *game.cells().last()?;
    let made_at =
        (1..game.len()).find(|&moves| game.position_after(moves).threats(winner).contains(square))?;
    let favoured = Bitboard::ODD_ROWS.contains(square) == (winner == Side::First);
    Some(WinningThreat { square, made_at, favoured })
}

fn last_chance(moves: &[Judged], loser: Side) -> Option<LastChance> {
    let had_a_chance =
        |judged: &&Judged| judged.side() == loser && judged.review.best.prospect() > Prospect::Loss;
    moves.iter().rfind(had_a_chance).map(|judged| LastChance {
        at: judged.number(),
        column: judged.review.best_column,
        keeps: judged.review.best.prospect(),
        is_theory: judged.is_theory(),
    })
}
