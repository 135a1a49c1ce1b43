//! Analyse: any position with both sides played by hand, its variations, and saved studies.

mod editor;
mod machine;
mod saving;
mod setup;
mod studies;
#[cfg(test)]
mod tests;
mod view;
mod work;

pub(crate) use self::machine::Analysis;
#[cfg(test)]
pub(crate) use self::machine::AnalysisAction;
use self::machine::Mode;
use crate::coach::hint::hint;
use crate::coach::threats::show_threats_if_chosen;
use crate::model::alerts::Subject;
use crate::model::board::Tap;
use crate::model::command::SharedLink;
use crate::model::context::Context;
use crate::model::query::Query;
use crate::model::remark::Remark;
use crate::model::screen::Screen;
use crate::model::stage::Stage;
use crate::model::tree::{MAX_MOVES, TreeError, TreeStep};
use crate::text::t;

#[cfg(test)]
pub(crate) use self::saving::StudyAction;
pub(crate) use self::view::AnalysisScreen;

impl Screen for Analysis {
    fn stage(&self, cx: &Context) -> Option<Stage> {
        if let Some(setup) = self.setup() {
            let (status, coach) =
                (t!("status-setup"), Remark::news(&[t!("setup-help"), t!("setup-help-more")]));
            return Some(Stage {
                board: setup.board(),
                status,
                coach,
                colour: setup.brush,
                ..Stage::default()
            });
        }
        let (game, lineup) = (self.tree().game(), self.lineup());
        let position = game.position();
        let status = lineup
            .result(position)
            .unwrap_or_else(|| t!("status-to-move", who = lineup.who(position.side_to_move())));
        let mut stage = Stage::new(game, lineup, status);
        if !cx.preferences().quiet_analysis && !position.is_over() {
            hint(lineup, &stage.game, cx).show_on(&mut stage);
            stage.board.show_verdicts(position, &cx.knowledge);
        }
        show_threats_if_chosen(&mut stage, cx);
        Some(stage)
    }

    fn wanted(&self, cx: &Context) -> Option<Query> {
        let game = self.tree().game();
        let wanted = cx.knowledge.missing_verdicts(&game).or_else(|| cx.knowledge.missing_hint(&game));
        wanted.filter(|_| !cx.preferences().quiet_analysis && self.setup().is_none())
    }

    fn advance(&mut self, cx: &mut Context) {
        self.take_over_old_draft(cx);
        if let Some(study) = cx.study_to_open.take() {
            self.open_from_outside(study, cx);
        }
        self.editor.keep_draft(cx);
        self.follow_mode(cx);
    }

    fn tap(&mut self, tap: Tap, cx: &mut Context) {
        if self.mode == Mode::SettingUp {
            return cx.announce(&self.setup.tap(tap));
        }
        self.mode = Mode::Exploring;
        if self.editor.edit(|tree| tree.play(tap.column)) == Err(TreeError::TooLarge) {
            cx.alerts.raise(Subject::Reply, t!("study-too-large", limit = MAX_MOVES));
        }
    }

    fn step(&mut self, step: TreeStep) {
        if self.setup().is_none() {
            self.editor.study.tree.step(step);
        }
    }

    fn takes_step(&self, step: TreeStep) -> bool {
        self.setup().is_none() && self.tree().takes_step(step)
    }

    fn takes_two_drops_running(&self, _: &Context) -> bool {
        true
    }

    fn share(&self, _: &Context) -> Option<SharedLink> {
        Some(SharedLink::to(format!("#/analyse/{}", self.editor.study.link())))
    }
}
