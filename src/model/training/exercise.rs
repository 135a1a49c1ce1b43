//! A start, a goal and feedback: the one exercise behind puzzles, lessons, openings and Try again.

use four_engine::{Advice, Column, ColumnScores, Explanation, ExplanationKind, Game, Plan, improves_on};
use serde::{Deserialize, Serialize};

use super::task::{Answers, Task, Until};
use crate::model::game::knowledge::{Knowledge, best_column, review_of};
use crate::model::game::pace::reply_millis;
use crate::model::game::query::Query;
use crate::model::id::derived_id;
use crate::model::record::fact::Effort;

/// How long "Not that one" stays in the status.
const REBUKE_MILLIS: u32 = 2500;

/// What the app must do after an exercise has advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// Wake the exercise after this many milliseconds.
    Pause(u32),
    Solved,
}

/// How much of the answer is given away. Each hint is one step more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Help {
    #[default]
    None,
    Idea,
    Squares,
    Move,
}

/// The `is_fresh` flags are not stored, so a resumed exercise does not wait again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Feedback {
    Asking,
    /// The scores that decide on this guess are on their way.
    Judging(Column),
    /// The guess is shown failing, and is not on the board. The next tap is another guess.
    Wrong {
        guess: Column,
        #[serde(skip)]
        is_fresh: bool,
    },
    /// The guess is as good as the line's move, which is still wanted.
    OtherWay(Column),
    /// The move is on the board, and the reply comes when it is due and known.
    Right {
        #[serde(skip)]
        is_fresh: bool,
    },
    Solved,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Exercise {
    task: Task,
    game: Game,
    feedback: Feedback,
    help: Help,
    /// The help that each move starts with.
    guidance: Help,
    /// No wrong guess and no hint so far.
    is_clean: bool,
    #[serde(default)]
    effort: Effort,
    /// The explanation whose plan the player is playing out.
    plan: Option<Explanation>,
    /// If it is set, the opponent chooses among its best replies by lot, as Perfect does.
    #[serde(default)]
    seed: Option<u64>,
}

impl Exercise {
    pub(crate) fn new(task: Task) -> Self {
        Self::guided(task, Help::None)
    }

    pub(crate) fn guided(task: Task, guidance: Help) -> Self {
        Self {
            game: task.start.clone(),
            task,
            feedback: Feedback::Asking,
            help: guidance,
            guidance,
            is_clean: true,
            effort: Effort::default(),
            plan: None,
            seed: None,
        }
    }

    /// An exercise that was solved earlier, with `answer` on the board.
    pub(crate) fn solved(task: Task, answer: Column) -> Self {
        Self { game: task.start.extended(&[answer]), feedback: Feedback::Solved, ..Self::new(task) }
    }

    /// Changes the help from this move on.
    pub(crate) fn guide(&mut self, guidance: Help) {
        (self.guidance, self.help) = (guidance, guidance);
    }

    /// Whether leaving would lose a move, a guess or a hint.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_solved() && (self.feedback != Feedback::Asking || !self.is_clean || !self.is_at_start())
    }

    pub(crate) fn task(&self) -> &Task {
        &self.task
    }

    pub(crate) fn guidance(&self) -> Help {
        self.guidance
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.feedback == Feedback::Solved
    }

    pub(crate) fn is_clean(&self) -> bool {
        self.is_clean
    }

    pub(crate) fn effort(&self) -> Effort {
        self.effort
    }

    pub(crate) fn wants_a_move(&self) -> bool {
        matches!(self.feedback, Feedback::Asking | Feedback::Wrong { .. } | Feedback::OtherWay(_))
    }

    pub(crate) fn has_more_hints(&self) -> bool {
        self.wants_a_move() && (self.help < Help::Move || self.feedback != Feedback::Asking)
    }

    pub(crate) fn tap(&mut self, column: Column) {
        if self.wants_a_move() && self.game.position().play(column).is_ok() {
            self.feedback = Feedback::Judging(column);
        }
    }

    pub(crate) fn hint(&mut self) {
        if self.has_more_hints() {
            self.help = match self.help {
                Help::None if self.advice().is_some() => Help::Squares,
                Help::None => Help::Idea,
                Help::Idea => Help::Squares,
                _ => Help::Move,
            };
            (self.feedback, self.is_clean) = (Feedback::Asking, false);
            self.effort.hints = self.effort.hints.saturating_add(1);
        }
    }

    /// What the rule or the repertoire wants now, if the exercise follows them. That needs no search.
    pub(crate) fn advice(&self) -> Option<Advice> {
        self.task.advice(&self.game)
    }

    /// The column to show for `advice`. Of two that the rule allows, it is the one that the fixed game goes on with.
    pub(crate) fn advised_column(&self, advice: Advice) -> Option<Column> {
        let position = self.game.position();
        let set = self.task.set_move(position).filter(|&column| advice.allows(position, column));
        set.or(advice.columns().first().copied())
    }

    /// Makes the opponent's replies vary. Only the first call draws a seed.
    pub(crate) fn vary_replies(&mut self, seed: impl FnOnce() -> u64) {
        self.seed.get_or_insert_with(seed);
    }

    /// Plays the fixed game's moves for both sides, until the board has so many.
    pub(crate) fn skip_to(&mut self, moves: usize) {
        while self.game.len() < moves
            && let Some(column) = self.task.set_move(self.game.position())
            && self.game.play(column).is_ok()
        {
            (self.feedback, self.help) = (Feedback::Asking, self.guidance);
        }
    }

    /// Whether the exercise was solved by reaching a winning plan, with the game still unfinished.
    pub(crate) fn can_be_played_out(&self) -> bool {
        self.is_solved() && self.task.until == Until::Plan && !self.game.position().is_over()
    }

    /// Continues a solved exercise to the end of the game, against the longest defence.
    pub(crate) fn play_out(&mut self, knowledge: &Knowledge) {
        if self.can_be_played_out() {
            self.plan = self.plan_of_last_move(knowledge);
            (self.task.until, self.feedback) = (Until::Four, Feedback::Right { is_fresh: false });
        }
    }

    /// Counts help from outside the exercise, such as Analyse, as a hint.
    pub(crate) fn note_help(&mut self) {
        self.is_clean &= self.is_solved();
        self.effort.hints = self.effort.hints.saturating_add((!self.is_solved()).into());
    }

    pub(crate) fn wake(&mut self) {
        if let Feedback::Wrong { is_fresh, .. } | Feedback::Right { is_fresh } = &mut self.feedback {
            *is_fresh = false;
        }
    }

    /// Advances as far as the worker's findings allow.
    pub(crate) fn advance(&mut self, knowledge: &Knowledge) -> Option<Cue> {
        let mut cue = None;
        if let Feedback::Judging(guess) = self.feedback {
            match self.is_right(guess, knowledge.scores(self.game.position()).as_ref()) {
                Some(true) => {
                    self.accept(guess);
                    cue = Some(Cue::Pause(reply_millis(&self.game)));
                }
                Some(false) if self.is_other_way(guess, knowledge) => {
                    // Unless the advice allowed the guess too, the move has been given away.
                    self.is_clean &=
                        self.advice().is_some_and(|advice| advice.allows(self.game.position(), guess));
                    self.feedback = Feedback::OtherWay(guess);
                }
                Some(false) => {
                    (self.feedback, self.is_clean) = (Feedback::Wrong { guess, is_fresh: true }, false);
                    self.effort.misses = self.effort.misses.saturating_add(1);
                    cue = Some(Cue::Pause(REBUKE_MILLIS));
                }
                None => {}
            }
        }
        if let Feedback::Right { is_fresh } = self.feedback {
            match self.has_reached_goal(knowledge) {
                Some(true) => {
                    self.feedback = Feedback::Solved;
                    cue = Some(Cue::Solved);
                }
                Some(false) if !is_fresh => self.reply(knowledge),
                _ => {}
            }
        }
        cue
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn feedback(&self) -> Feedback {
        self.feedback
    }

    pub(crate) fn help(&self) -> Help {
        self.help
    }

    pub(crate) fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()?.plan.as_ref()
    }

    pub(crate) fn is_at_start(&self) -> bool {
        self.game.len() == self.task.start.len()
    }

    /// Returns `None` while the answer depends on scores that have not arrived.
    fn is_right(&self, column: Column, scores: Option<&ColumnScores>) -> Option<bool> {
        let position = self.game.position();
        if let Some(advice) = self.advice() {
            let is_right = advice.allows(position, column) && !self.task.is_left_early_by(&self.game, column);
            // Away from the games against Perfect another move may be as good, which its score decides.
            return (is_right || !is_side_line(advice) || scores.is_some()).then_some(is_right);
        }
        let answers = if self.is_at_start() { &self.task.first_move } else { &Answers::KeepResult };
        if let Answers::Listed(columns) = answers {
            return Some(columns.contains(&column));
        }
        let scores = scores?;
        if let Answers::BetterThan(played) = *answers {
            return Some(improves_on(position, played, column, scores));
        }
        Some(review_of(position, column, scores).is_some_and(|review| !review.grade().is_error()))
    }

    fn is_other_way(&self, guess: Column, knowledge: &Knowledge) -> bool {
        let position = self.game.position();
        let review = knowledge.scores(position).and_then(|scores| review_of(position, guess, &scores));
        let is_as_good = review.is_some_and(|review| !review.grade().is_error());
        self.advice().is_some_and(|advice| {
            if is_side_line(advice) { is_as_good } else { advice.allows(position, guess) }
        })
    }

    fn accept(&mut self, column: Column) {
        // The plan proves nothing once the player leaves it, even with another winning move.
        let (position, last) = (self.game.position(), self.game.cells().last());
        if let (Some(plan), Some(last)) = (self.plan(), last)
            && plan.moves(position, last.column).all(|planned| planned != column)
        {
            self.plan = None;
        }
        if self.game.play(column).is_ok() {
            self.feedback = Feedback::Right { is_fresh: true };
        }
    }

    /// The game before the player's latest move, and that move.
    pub(crate) fn last_move(&self) -> Option<(Game, Column)> {
        let mut before = self.game.clone();
        let column = before.undo()?.column;
        Some((before, column))
    }

    fn has_reached_goal(&self, knowledge: &Knowledge) -> Option<bool> {
        if let Until::EndOf(game) = &self.task.until {
            let is_cut_short = !game.position().is_over() && self.game.len() >= game.len();
            return Some(is_cut_short || self.game.position().is_over());
        }
        if self.task.until != Until::Plan || self.game.position().is_over() {
            return Some(self.task.until == Until::OneMove || self.game.position().is_over());
        }
        let (before, column) = self.last_move()?;
        let explanation = knowledge.explanation(before.position(), Some(column))?;
        Some(explanation.kind == ExplanationKind::Plan && explanation.line.len() == 1)
    }

    /// The plan that wins after the player's latest move.
    fn plan_of_last_move(&self, knowledge: &Knowledge) -> Option<Explanation> {
        let (before, column) = self.last_move()?;
        let explanation = knowledge.explanation(before.position(), Some(column))?;
        (explanation.line.len() == 1 && explanation.plan.is_some()).then(|| explanation.clone())
    }

    /// Plays the toughest defence.
    fn reply(&mut self, knowledge: &Knowledge) {
        let position = self.game.position();
        let toughest = || {
            let scores = knowledge.scores(position)?;
            let (column, best) = best_column(position, &scores)?;
            let Some(seed) = self.seed else { return Some(column) };
            let equals = Column::ALL.into_iter().filter(|column| scores[column.index()] == Some(best));
            equals.max_by_key(|column| derived_id(&[seed, position.key(), column.number().into()]))
        };
        if let Some(column) = self.task.set_move(position).or_else(toughest)
            && self.game.play(column).is_ok()
        {
            // A draw that was to be held ends on the opponent's move.
            self.feedback = if self.game.position().is_over() { Feedback::Solved } else { Feedback::Asking };
            self.help = self.guidance;
        }
    }

    /// The move that hints lead to: the coach's choice if the task accepts it, or else the first move that it accepts.
    pub(crate) fn solution(&self, knowledge: &Knowledge) -> Option<Column> {
        let position = self.game.position();
        let (scores, best) = (knowledge.scores(position)?, knowledge.hint(&self.game)?.column);
        let mut candidates = [best].into_iter().chain(position.children().map(|child| child.0));
        candidates.find(|&column| self.is_right(column, Some(&scores)) == Some(true))
    }

    pub(crate) fn wanted(&self, knowledge: &Knowledge) -> Option<Query> {
        let why_last_move = || {
            let (before, column) = self.last_move()?;
            knowledge.missing_explanation(&before, Some(column))
        };
        match self.feedback {
            Feedback::Right { .. } if self.task.set_move(self.game.position()).is_some() => None,
            Feedback::Solved if self.task.first_move == Answers::Repertoire => None,
            Feedback::Asking | Feedback::Judging(_) | Feedback::OtherWay(_) | Feedback::Wrong { .. }
                if self.advice().is_some() =>
            {
                knowledge.missing_scores(&self.game).filter(|_| self.advice().is_some_and(is_side_line))
            }
            Feedback::Asking if self.help > Help::None => knowledge
                .missing_hint(&self.game)
                .or_else(|| knowledge.missing_explanation(&self.game, Some(self.solution(knowledge)?))),
            Feedback::Asking | Feedback::Judging(_) | Feedback::OtherWay(_) => {
                knowledge.missing_scores(&self.game)
            }
            Feedback::Wrong { guess, .. } => knowledge
                .missing_scores(&self.game)
                .or_else(|| knowledge.missing_explanation(&self.game.extended(&[guess]), None)),
            Feedback::Right { .. } if self.task.until == Until::Plan => {
                why_last_move().or_else(|| knowledge.missing_scores(&self.game))
            }
            Feedback::Right { .. } => knowledge.missing_scores(&self.game),
            Feedback::Solved => why_last_move().or_else(|| self.why_first_move(knowledge)),
        }
    }

    pub(crate) fn first_move(&self) -> Option<Column> {
        self.game.cells().get(self.task.start.len()).map(|cell| cell.column)
    }

    fn why_first_move(&self, knowledge: &Knowledge) -> Option<Query> {
        knowledge.missing_explanation(&self.task.start, Some(self.first_move()?))
    }
}

fn is_side_line(advice: Advice) -> bool {
    matches!(advice, Advice::Learned(known) if !known.line.family.is_against_perfect())
}
