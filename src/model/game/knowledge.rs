//! A cache of the worker's recent findings, so that going back to a position is instant.

use four_engine::{
    Column, ColumnScores, Explanation, ExplanationKind, Game, Lure, MoveReview, Plan, PlanMove, Player,
    Position, Prospect, RatedPlayer, Reason, Repertoire, Score, Stage,
};
use serde::{Deserialize, Serialize};

use super::query::{Finding, Query};

const REMEMBERED_POSITIONS: usize = 128;

#[derive(Clone, Debug, Default)]
struct Known {
    position: Position,
    prospects: [Option<Prospect>; 7],
    scores: ColumnScores,
    /// The column that a hint recommends.
    best: Option<Column>,
    explanations: Vec<Explanation>,
    /// The move that an opponent is likeliest to answer wrongly, if it would answer any wrongly.
    trap: Option<(Player, Option<Lure>)>,
    /// How often this player plays each column, in per cent.
    habits: Option<(RatedPlayer, [u8; 7])>,
    /// The chance, in per cent, that this player would find a better move than this column.
    improvement: Option<((Player, Column), u8)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KnownPlan {
    game: Game,
    explanation: Explanation,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Knowledge {
    /// The most recently updated position is first.
    positions: Vec<Known>,
    /// The game that was reviewed last, and each move's review as it arrives.
    reviewed: (Game, Vec<Option<MoveReview>>),
    /// The last game that was played out, and the same game continued to its end.
    played_out: Option<(Game, Game)>,
}

impl Knowledge {
    fn of(&self, position: Position) -> Option<&Known> {
        self.positions.iter().find(|known| known.position == position)
    }

    fn entry(&mut self, position: Position) -> &mut Known {
        let place = self.positions.iter().position(|known| known.position == position);
        let known =
            place.map_or(Known { position, ..Known::default() }, |place| self.positions.remove(place));
        self.positions.truncate(REMEMBERED_POSITIONS - 1);
        self.positions.insert(0, known);
        &mut self.positions[0]
    }

    pub(crate) fn prospects_so_far(&self, position: Position) -> [Option<Prospect>; 7] {
        self.of(position).map_or([None; 7], |known| known.prospects)
    }

    pub(crate) fn scores_so_far(&self, position: Position) -> ColumnScores {
        self.of(position).map_or([None; 7], |known| known.scores)
    }

    pub(crate) fn scores(&self, position: Position) -> Option<ColumnScores> {
        let scores = self.scores_so_far(position);
        position.children().all(|(column, _)| scores[column.index()].is_some()).then_some(scores)
    }

    /// The explanation of `column`, or for `None` of the column that a hint recommends.
    pub(crate) fn explanation(&self, position: Position, column: Option<Column>) -> Option<&Explanation> {
        let known = self.of(position)?;
        known.explanations.iter().find(|explanation| Some(explanation.column) == column.or(known.best))
    }

    /// The plan that the mover's previous move began and its next move, unless there is a quicker proof.
    pub(crate) fn plan_under_way(&self, game: &Game) -> Option<(Plan, PlanMove)> {
        let [.., own, _] = game.cells() else { return None };
        let earlier = self.explanation(game.position_after(game.len() - 2), Some(own.column))?;
        let is_waiting = self.explanation(game.position(), None)?.kind == ExplanationKind::Plan;
        let plan = earlier.plan.filter(|_| is_waiting && earlier.line.len() == 1)?;
        Some((plan, plan.advice(game)?))
    }

    /// The plans that the last three moves of `game` are known to have begun. They are stored so that the coach still
    /// follows them after a reload.
    pub(crate) fn recent_plans(&self, game: &Game) -> Vec<KnownPlan> {
        let plan = |played: usize| {
            let explanation =
                self.explanation(game.position_after(played), Some(game.cells()[played].column))?;
            explanation
                .plan
                .is_some()
                .then(|| KnownPlan { game: game.prefix(played), explanation: explanation.clone() })
        };
        (game.len().saturating_sub(3)..game.len()).filter_map(plan).collect()
    }

    pub(crate) fn recall(&mut self, KnownPlan { game, explanation }: KnownPlan) {
        self.learn(&Query::Explain(game, Some(explanation.column)), Finding::Explanation(explanation));
    }

    /// The move that a hint recommends even if others score as well: the plan's, or else the trainer's.
    fn preferred_move(&self, game: &Game) -> Option<Column> {
        self.plan_under_way(game)
            .and_then(|(_, by_plan)| by_plan.columns().next())
            .or_else(|| book_column(game))
    }

    pub(crate) fn hint(&self, game: &Game) -> Option<&Explanation> {
        self.explanation(game.position(), self.preferred_move(game))
    }

    pub(crate) fn missing_hint(&self, game: &Game) -> Option<Query> {
        self.missing_explanation(game, self.preferred_move(game))
    }

    /// The move that `opponent` is likeliest to answer wrongly: `None` until it is known, and `Some(None)` if there is
    /// none.
    pub(crate) fn trap(&self, position: Position, opponent: Player) -> Option<Option<Lure>> {
        self.of(position)?.trap.filter(|trap| trap.0 == opponent).map(|trap| trap.1)
    }

    pub(crate) fn missing_trap(&self, game: &Game, opponent: Player) -> Option<Query> {
        self.trap(game.position(), opponent).is_none().then(|| Query::Trap(game.clone(), opponent))
    }

    pub(crate) fn is_lost(&self, position: Position) -> bool {
        self.scores(position).is_some_and(|scores| {
            scores.into_iter().flatten().all(|score| score.prospect() == Prospect::Loss)
        })
    }

    /// Where every move loses, the hint is the best trap.
    pub(crate) fn missing_hint_against(&self, game: &Game, opponent: Player) -> Option<Query> {
        let trap = || self.missing_trap(game, opponent).filter(|_| self.is_lost(game.position()));
        self.missing_verdicts(game).or_else(trap).or_else(|| self.missing_hint(game))
    }

    pub(crate) fn habits(&self, position: Position, player: RatedPlayer) -> Option<[u8; 7]> {
        self.of(position)?.habits.filter(|habits| habits.0 == player).map(|habits| habits.1)
    }

    pub(crate) fn missing_habits(&self, game: &Game, player: RatedPlayer) -> Option<Query> {
        self.habits(game.position(), player).is_none().then(|| Query::Habits(game.clone(), player))
    }

    /// The chance that `player` would find a better move than move `number` of `game`, counted from 1.
    pub(crate) fn chance_to_improve(&self, game: &Game, number: usize, player: Player) -> Option<f64> {
        let (asked, percent) = self.of(game.position_after(number - 1))?.improvement?;
        (asked == (player, game.cells()[number - 1].column)).then_some(f64::from(percent) / 100.0)
    }

    /// The review of each move of `game`. The slice is empty until the first review has arrived.
    pub(crate) fn reviews_so_far(&self, game: &Game) -> &[Option<MoveReview>] {
        if self.reviewed.0 == *game { &self.reviewed.1 } else { &[] }
    }

    pub(crate) fn reviews(&self, game: &Game) -> Option<Vec<MoveReview>> {
        let reviews: Vec<MoveReview> = self.reviews_so_far(game).iter().flatten().copied().collect();
        (reviews.len() == game.len()).then_some(reviews)
    }

    /// `game` played to its end by both sides' best moves.
    pub(crate) fn best_line(&self, game: &Game) -> Option<&Game> {
        self.played_out.as_ref().filter(|(start, _)| start == game).map(|(_, whole)| whole)
    }

    pub(crate) fn missing_scores(&self, game: &Game) -> Option<Query> {
        self.scores(game.position()).is_none().then(|| Query::Scores(game.clone()))
    }

    /// Asks for every column's win, draw or loss first, and only then for the slower exact scores.
    pub(crate) fn missing_verdicts(&self, game: &Game) -> Option<Query> {
        let prospects = self.prospects_so_far(game.position());
        let lacks_one = game.position().children().any(|(column, _)| prospects[column.index()].is_none());
        lacks_one.then(|| Query::Prospects(game.clone())).or_else(|| self.missing_scores(game))
    }

    pub(crate) fn missing_explanation(&self, game: &Game, column: Option<Column>) -> Option<Query> {
        let is_missing = !game.position().is_over() && self.explanation(game.position(), column).is_none();
        self.missing_scores(game).or_else(|| is_missing.then(|| Query::Explain(game.clone(), column)))
    }

    pub(crate) fn missing_reviews(&self, game: &Game) -> Option<Query> {
        self.reviews(game).is_none().then(|| Query::Review(game.clone()))
    }

    pub(crate) fn learn_score(&mut self, position: Position, column: Column, score: Score) {
        let known = self.entry(position);
        (known.scores[column.index()], known.prospects[column.index()]) =
            (Some(score), Some(score.prospect()));
    }

    /// Returns whether the finding answers the query.
    pub(crate) fn learn(&mut self, query: &Query, finding: Finding) -> bool {
        let is_legal = |game: &Game, column| game.position().play(column).is_ok();
        match (query, finding) {
            (Query::Scores(game), Finding::Score(column, score)) if is_legal(game, column) => {
                self.learn_score(game.position(), column, score);
            }
            (Query::Prospects(game), Finding::Prospect(column, prospect)) if is_legal(game, column) => {
                self.entry(game.position()).prospects[column.index()] = Some(prospect);
            }
            (Query::Explain(game, asked), Finding::Explanation(explanation))
                if is_legal(game, explanation.column)
                    && asked.is_none_or(|asked| asked == explanation.column) =>
            {
                let known = self.entry(game.position());
                known.best = known.best.or(asked.is_none().then_some(explanation.column));
                known.explanations.push(explanation);
            }
            (Query::Review(game), Finding::Review(index, review)) if index < game.len() => {
                if self.reviewed.0 != *game {
                    self.reviewed = (game.clone(), vec![None; game.len()]);
                }
                self.reviewed.1[index] = Some(review);
            }
            (Query::BestLine(game), Finding::Line(whole))
                if whole.position().is_over() && whole.cells().starts_with(game.cells()) =>
            {
                self.played_out = Some((game.clone(), whole));
            }
            (Query::Trap(game, opponent), Finding::Trap(trap))
                if trap.is_none_or(|trap| is_legal(game, trap.column)) =>
            {
                self.entry(game.position()).trap = Some((*opponent, trap));
            }
            (Query::Habits(game, player), Finding::Habits(percents)) => {
                self.entry(game.position()).habits = Some((*player, percents));
            }
            (Query::Improvement(game, player), Finding::Improvement(percent)) => {
                let mut before = game.clone();
                let Some(played) = before.undo() else { return false };
                self.entry(before.position()).improvement = Some(((*player, played.column), percent));
            }
            _ => return false,
        }
        true
    }
}

/// The move that the trainer teaches at the end of `game`. It never gives away a win or a draw.
pub(crate) fn book_column(game: &Game) -> Option<Column> {
    let repertoire = Repertoire::bundled();
    let is_taught =
        repertoire.move_at(game.position()).is_some() || repertoire.stage(game) == Some(Stage::Opening);
    repertoire.advice(game).filter(|_| is_taught)?.columns().first().copied()
}

/// Picks among the columns with the best score. One with a visible purpose is preferred, then the most central.
pub(crate) fn best_column(position: Position, scores: &ColumnScores) -> Option<(Column, Score)> {
    let best = *scores.iter().flatten().max()?;
    let equals = || Column::CENTRE_FIRST.into_iter().filter(|column| scores[column.index()] == Some(best));
    let has_point = |&column: &Column| {
        Reason::on_the_board(position, column, best.prospect()).is_some_and(|reason| !is_drawback(reason))
    };
    Some((equals().find(has_point).or_else(|| equals().next())?, best))
}

pub(crate) fn is_drawback(reason: Reason) -> bool {
    matches!(reason, Reason::LeavesThreat { .. } | Reason::GivesSquareAbove { .. })
}

/// Compares `column` with the best column.
pub(crate) fn review_of(position: Position, column: Column, scores: &ColumnScores) -> Option<MoveReview> {
    let (played, (best_column, best)) = (scores[column.index()]?, best_column(position, scores)?);
    Some(MoveReview { played, best, best_column: if played == best { column } else { best_column } })
}
