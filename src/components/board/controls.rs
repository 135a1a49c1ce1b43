//! The groups of buttons that stand round a board.

use crate::components::control::Control;
use crate::components::controls::Controls;
use crate::components::handle::{ScreenHandle, Shown};
use crate::components::icons;
use crate::components::tools::{example_chip, step_tool};
use crate::machine::action::{Action, ViewAction};
use crate::machine::board::Tap;
use crate::machine::board_view::{BoardView, Question, WalkthroughPlace};
use crate::model::game::tree::TreeStep;
use crate::text::key;

#[derive(Clone, PartialEq)]
pub(crate) struct BoardControls<A> {
    /// The row under the board.
    tools: Vec<Control<A>>,
    /// The buttons behind More, while that is open.
    more: Vec<Control<A>>,
    /// The buttons beside the coach's sentence.
    replies: Vec<Control<A>>,
    /// The further actions, listed below the coach.
    chips: Vec<Control<A>>,
    /// The coach is asking a question, and its answers are the only replies.
    is_asking: bool,
}

impl<A> BoardControls<A> {
    /// Combines a screen's own buttons with the coach's. While an example is open, its buttons replace the screen's.
    pub(crate) fn new(mut tools: Vec<Control<A>>, mut chips: Vec<Control<A>>, view: &BoardView) -> Self {
        let why = || Control::button(key!("button-why"), Action::Why).expanded(view.shows_detail).once();
        let answers = view.question.and_then(answers);
        let is_asking = answers.is_some();
        let replies =
            answers.map_or_else(|| Vec::from_iter((!view.coach.detail.is_empty()).then(why)), Vec::from);
        if let Some(place) = view.walkthrough {
            return Self {
                tools: walkthrough_tools(place),
                more: Vec::new(),
                replies,
                chips: Vec::new(),
                is_asking,
            };
        }
        if let Some(example) = &view.example
            && !tools.iter().any(|tool| matches!(tool.action, ViewAction::App(Action::OpenExample)))
        {
            chips.insert(0, example_chip(example.kind));
        }
        // The day's practice takes the place of the screen's own next step.
        if let (Some(label), Some(next_step)) = (&view.next_today, tools.first_mut()) {
            *next_step = Control::new("today", label.clone(), Action::Today).primary().once();
        }
        Self { tools, more: Vec::new(), replies, chips, is_asking }
    }

    /// Puts these buttons behind one named More, at the end of the tools.
    pub(crate) fn with_more(mut self, more: Vec<Control<A>>, view: &BoardView) -> Self {
        if view.walkthrough.is_none() && !more.is_empty() {
            let button = Control::button(key!("button-more"), Action::More).icon(icons::MORE);
            self.tools.push(button.expanded(view.shows_more).class_if("lit", view.shows_more).once());
            self.more = if view.shows_more { more } else { Vec::new() };
        }
        self
    }

    /// Adds a screen's own answers to the coach's sentence.
    pub(crate) fn with_replies(mut self, replies: Vec<Control<A>>) -> Self {
        if !self.is_asking {
            self.replies.extend(replies);
        }
        self
    }
}

/// The groups of [`BoardControls`] in the reactive form that components take.
#[derive(Clone, Copy)]
pub(crate) struct BoardButtons {
    pub tools: Controls,
    pub more: Controls,
    pub replies: Controls,
    pub chips: Controls,
}

impl<A: Clone + Shown> From<ScreenHandle<BoardControls<A>, A>> for BoardButtons {
    fn from(handle: ScreenHandle<BoardControls<A>, A>) -> Self {
        Self {
            tools: handle.controls(|controls| &controls.tools),
            more: handle.controls(|controls| &controls.more),
            replies: handle.controls(|controls| &controls.replies),
            chips: handle.controls(|controls| &controls.chips),
        }
    }
}

/// The no and the yes. A disc that only waits to be confirmed needs neither.
fn answers<A>(question: Question) -> Option<[Control<A>; 2]> {
    let ([no, yes], action) = match question {
        Question::Confirm(_) => return None,
        Question::Sure(column, _) => {
            ([key!("button-think-again"), key!("button-drop-anyway")], Action::Tap(Tap { column, row: None }))
        }
        Question::Resign => ([key!("button-keep-playing"), key!("button-resign-yes")], Action::Resign),
    };
    Some([Control::button(no, Action::Decline), Control::button(yes, action).once()])
}

fn walkthrough_tools<A>(
    WalkthroughPlace { can_go_back, can_go_forward }: WalkthroughPlace,
) -> Vec<Control<A>> {
    vec![
        Control::button(key!("button-close-example"), Action::CloseExample).class(if can_go_forward {
            "wide"
        } else {
            "primary"
        }),
        step_tool(TreeStep::Start).ready_if(can_go_back),
        step_tool(TreeStep::Back).ready_if(can_go_back),
        step_tool(TreeStep::Forward).ready_if(can_go_forward).class_if("lit", can_go_forward),
        step_tool(TreeStep::End).ready_if(can_go_forward),
    ]
}
