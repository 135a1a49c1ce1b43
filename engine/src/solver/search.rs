//! The null-window search: does the side to move score at least `target`?

use super::candidate::{Bookmark, Candidate, RESUMED, most_promising};
use super::claims::Claims;
use super::follow_up::opponent_floor;
use super::node::Node;
use super::ordering::{History, priority};
use super::table::{Bounds, Table};
use super::weights::{STRATEGIC, TACTICAL};
use crate::{Bitboard, Book, Paused, Position};

/// The small table fits in a processor's second-level cache with room to spare.
const SMALL_TABLE_BYTES: usize = 512 << 10;
/// A search that is decided within fewer moves than this uses the small table.
const SMALL_TABLE_HORIZON: i32 = 17;
/// Threads divide only searches that look at least this far ahead; smaller ones are not worth it.
const SHARING_HORIZON: i32 = 19;
/// Following up rarely proves more, so higher targets skip the test.
const FOLLOW_UP_CEILING: i32 = 7;
/// A search for a win or a draw that looks this far ahead uses the weights that value odd and even rows.
const STRATEGIC_HORIZON: i32 = 19;

pub struct Search {
    small_table: Table,
    large_table: Table,
    claims: Claims,
    pub book: Book,
    history: History,
    /// Where a paused search stood, for each disc count. It resumes from these whatever the tables have kept.
    bookmarks: [Option<Bookmark>; Position::CELLS],
    pub nodes: u64,
    pub pause_at: u64,
}

impl Search {
    pub fn new(large_table: Table, book: Book) -> Self {
        Self {
            small_table: Table::new(large_table.bytes().min(SMALL_TABLE_BYTES)),
            large_table,
            claims: Claims::new(),
            book,
            history: History::new(),
            bookmarks: [None; Position::CELLS],
            nodes: 0,
            pause_at: 0,
        }
    }

    pub fn fork(&self) -> Self {
        Self { claims: self.claims.clone(), ..Self::new(self.large_table.clone(), self.book.clone()) }
    }

    pub fn clear(&mut self) {
        self.large_table.clear();
        self.small_table.clear();
        self.history = History::new();
        self.bookmarks = [None; Position::CELLS];
    }

    /// Small searches are many and cheap to repeat. Keeping them apart spares them a cache miss,
    /// and spares the large table their entries.
    #[inline(always)]
    fn table(&self, discs: i32, target: i32) -> &Table {
        if horizon(discs, target) < SMALL_TABLE_HORIZON { &self.small_table } else { &self.large_table }
    }

    /// A lower bound on the score if the result reaches `target`, and an upper bound if not.
    pub fn test(&mut self, node: &Node, target: i32) -> Result<i32, Paused> {
        self.nodes += 1;
        let moves = node.safe_moves();
        if moves.is_empty() {
            return Ok(node.loss_in(1));
        }
        // The mover cannot win at once, and has a move that does not lose at once.
        let bounds = Bounds { low: node.loss_in(2), high: node.win_in(2) };
        if let Some(result) = bounds.settle(target) {
            return Ok(result);
        }
        if moves.has_several() {
            return self.test_choice(node, moves, target, bounds.low);
        }
        // A forced move is not worth a table entry.
        let child = node.play(moves, node.threats_after(moves));
        match follow_up_reaches(&child, target, false) {
            Some(floor) => Ok(floor),
            None => Ok(-self.test(&child, 1 - target)?),
        }
    }

    fn test_choice(&mut self, node: &Node, moves: Bitboard, target: i32, low: i32) -> Result<i32, Paused> {
        let key = node.position.key();
        let stored = self.table(node.discs, target).get(key);
        if let Some(result) = stored.settle(target) {
            return Ok(result);
        }
        if node.discs <= self.book.depth() as i32
            && let Some(score) = self.book.get(node.position)
        {
            return Ok(score.value().into());
        }

        let mut candidates = [Candidate::default(); 7];
        let candidates = &mut candidates[..moves.count() as usize];
        // There are two calls so that the commoner one is compiled with its weights as constants.
        let surveyed = if matches!(target, 0 | 1) && horizon(node.discs, target) >= STRATEGIC_HORIZON {
            self.survey(node, moves, target, true, candidates)
        } else {
            self.survey(node, moves, target, false, candidates)
        };
        if let Some(result) = surveyed {
            return Ok(result);
        }
        // The survey found no move that leaves the opponent without a safe reply.
        let bounds = stored.and(Bounds { low, high: node.win_in(3) });
        if let Some(result) = bounds.settle(target) {
            return Ok(result);
        }

        let nodes_before = self.nodes;
        let mut progress = self.resume(node, target, candidates);
        let result = match self.probe_children(node, candidates, &mut progress) {
            Some(result) => result,
            None => self.search_children(node, candidates, progress)?,
        };
        self.table(node.discs, target).put(
            key,
            bounds.with_result(target, result),
            self.nodes - nodes_before,
        );
        Ok(result)
    }

    /// Fills in the candidates, unless one of them reaches the target without a search.
    #[inline(always)]
    fn survey(
        &self,
        node: &Node,
        moves: Bitboard,
        target: i32,
        is_strategic: bool,
        candidates: &mut [Candidate],
    ) -> Option<i32> {
        let weights = if is_strategic { &STRATEGIC[node.side() as usize] } else { &TACTICAL };
        for (candidate, cell) in candidates.iter_mut().zip(moves.singles()) {
            let threats = node.threats_after(cell);
            let child = node.play(cell, threats);
            if child.safe_moves().is_empty() {
                return Some(node.win_in(2));
            }
            if let Some(floor) = follow_up_reaches(&child, target, is_strategic) {
                return Some(floor);
            }
            let priority = priority(weights, node, cell, &child) + self.history.bonus(node.side(), cell);
            *candidate = Candidate { cell, threats, key: child.position.key(), priority };
        }
        None
    }

    /// Picks up a paused search of this node, with the move that it was in put first.
    #[inline(always)]
    fn resume(&self, node: &Node, target: i32, candidates: &mut [Candidate]) -> Bookmark {
        match self.bookmarks[node.discs as usize] {
            Some(bookmark) if bookmark.position == node.position && bookmark.target == target => {
                for candidate in candidates.iter_mut().filter(|candidate| candidate.cell == bookmark.current)
                {
                    candidate.priority = RESUMED;
                }
                bookmark
            }
            // Every safe move scores at least this, so it adds nothing to their ceilings.
            _ => {
                Bookmark { position: node.position, target, ceiling: node.loss_in(2), ..Bookmark::default() }
            }
        }
    }

    /// Looks every child up before searching any: one may be known to reach the target.
    #[inline(always)]
    fn probe_children(&self, node: &Node, candidates: &[Candidate], progress: &mut Bookmark) -> Option<i32> {
        let table = self.table(node.discs + 1, 1 - progress.target);
        let mut floor = i32::MIN;
        for candidate in candidates {
            let child = table.get(candidate.key);
            floor = floor.max(-child.high);
            let refuted = -child.low < progress.target;
            progress.refuted |= std::hint::select_unpredictable(refuted, candidate.cell, Bitboard::EMPTY);
            progress.ceiling =
                progress.ceiling.max(std::hint::select_unpredictable(refuted, -child.low, i32::MIN));
        }
        (floor >= progress.target).then_some(floor)
    }

    #[inline(always)]
    fn search_children(
        &mut self,
        node: &Node,
        candidates: &[Candidate],
        mut progress: Bookmark,
    ) -> Result<i32, Paused> {
        let mut failures = Bitboard::EMPTY;
        let is_shared = horizon(node.discs, progress.target) >= SHARING_HORIZON && self.claims.is_shared();
        while let Some(mut candidate) = most_promising(candidates, progress.refuted) {
            // Threads take a move each, and share one only when no other is left.
            if is_shared && candidate.priority != RESUMED {
                candidate = self.unclaimed(candidates, progress.refuted).unwrap_or(candidate);
            }
            let has_claim = is_shared && self.claims.claim(candidate.key);
            progress.current = candidate.cell;
            // The search pauses only after refuting a move, so that it makes progress on any budget.
            let result = if failures.any() && self.nodes >= self.pause_at {
                Err(Paused)
            } else {
                self.test(&node.play(candidate.cell, candidate.threats), 1 - progress.target)
            };
            if has_claim {
                self.claims.release(candidate.key);
            }
            let Ok(score) = result.map(|reply| -reply) else {
                self.bookmarks[node.discs as usize] = Some(progress);
                return Err(Paused);
            };
            if score >= progress.target {
                if failures.any() {
                    self.history.learn(node.side(), candidate.cell, failures);
                }
                return Ok(score);
            }
            failures |= candidate.cell;
            progress.refuted |= candidate.cell;
            progress.ceiling = progress.ceiling.max(score);
        }
        Ok(progress.ceiling)
    }

    /// The most promising open move that no other thread is searching.
    fn unclaimed<'a>(&self, candidates: &'a [Candidate], refuted: Bitboard) -> Option<&'a Candidate> {
        let claimed = candidates.iter().filter(|candidate| self.claims.is_claimed(candidate.key));
        most_promising(candidates, claimed.fold(refuted, |closed, candidate| closed | candidate.cell))
    }
}

/// Within how many moves a search for `target` is decided.
#[inline(always)]
fn horizon(discs: i32, target: i32) -> i32 {
    Position::CELLS as i32 - discs - (2 * target - 1).abs()
}

/// What the move that led to `child` is sure to score by following up, if that reaches `target`.
#[inline(always)]
fn follow_up_reaches(child: &Node, target: i32, thorough: bool) -> Option<i32> {
    if target > FOLLOW_UP_CEILING {
        return None;
    }
    opponent_floor(child, thorough).filter(|&floor| floor >= target)
}
