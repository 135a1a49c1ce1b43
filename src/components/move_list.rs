//! Moves as a grid of small buttons.

use four_engine::{Column, Side};

use super::control::Control;
use crate::machine::action::Action;
use crate::model::game::lineup::Lineup;
use crate::model::game::tree::{ListedMove, MoveTree, TreeStep};
use crate::text::{list, t};

/// Variations nested deeper than this are styled as if they had this depth.
const DEEPEST_LOOK: usize = 3;

/// `number` is counted from 1.
pub(crate) fn move_name(number: usize, column: Column, lineup: Lineup) -> String {
    t!("move-name", number = number, player = lineup.who(Side::after(number - 1)).label(), column = column)
}

/// `note` names what is notable about a node, if anything is.
pub(crate) fn move_buttons<A>(
    tree: &MoveTree,
    lineup: Lineup,
    note: impl Fn(usize) -> Option<String>,
) -> Vec<Control<A>> {
    let button = |ListedMove { node, number, column, depth, starts_row }| {
        let note = note(node);
        let notes = note.iter().cloned().chain((depth > 0).then(|| t!("move-variation")));
        let name = list([move_name(number, column, lineup)].into_iter().chain(notes));
        Control::new(node as u64, column.to_string(), Action::Step(TreeStep::To(node)))
            .name(name)
            .class(lineup.colour(Side::after(number - 1)).name())
            .class(&format!("depth-{}", depth.min(DEEPEST_LOOK)))
            .class_if("starts-row", starts_row)
            .class_if("notable", note.is_some())
            .detail(number.to_string())
            .current_if(node == tree.cursor())
    };
    tree.list().into_iter().map(button).collect()
}
