//! Quick tests that spare the solver most positions. They may miss a puzzle, and what passes is still graded
//! in full.

use four_engine::{Budget, Column, Position, Prospect, Solver, Theme, Threats, forcing_chain};

/// Earlier than this, waiting wins are rare and slow to rule out.
const WAITING_FROM_DISCS: usize = 14;

/// The theme that a position would probably have if it were a puzzle, and the answer where the
/// board shows it. This needs no solver.
pub fn guess(position: Position) -> Option<(Theme, Option<Column>)> {
    let side = position.side_to_move();
    if let Some(chain) = forcing_chain(position).filter(|chain| chain.len() == 1) {
        return Some((Theme::Finish, chain.first().copied()));
    }
    if let Some(threat) = position.immediate_threats(!side).cells().next() {
        return Some((Theme::Block, Some(threat.column)));
    }
    if let Some(chain) = forcing_chain(position) {
        let column = *chain.first()?;
        let theme = match position.play(column).ok()?.immediate_threats(side).count() {
            2.. => Theme::TwoThreats,
            _ if chain.len() == 3 => Theme::StackedThreats,
            _ => Theme::Chain,
        };
        return Some((theme, Some(column)));
    }
    guess_defence(position).or_else(|| Some((guess_waiting_win(position)?, None)))
}

fn guess_defence(position: Position) -> Option<(Theme, Option<Column>)> {
    let side = position.side_to_move();
    // A threat of one's own may only put the loss off.
    let (forcing, quiet): (Vec<_>, Vec<_>) = position
        .children()
        .filter(|&(_, after)| forcing_chain(after).is_none())
        .partition(|(_, after)| after.immediate_threats(side).any());
    let ((&[(column, _)], _) | ([], &[(column, _)])) = (&quiet[..], &forcing[..]) else { return None };
    let under_threats = Threats::of(position).unsafe_columns(side).count();
    let wrong = position.children().count() - 1;
    Some((if 2 * under_threats >= wrong { Theme::StayOut } else { Theme::OnlyDefence }, Some(column)))
}

fn guess_waiting_win(position: Position) -> Option<Theme> {
    let side = position.side_to_move();
    let has_favoured_threat = |(_, after)| Threats::of(after).favoured(side).any();
    (position.disc_count() >= WAITING_FROM_DISCS && position.children().any(has_favoured_threat))
        .then(|| super::grade::waiting_theme(side))
}

/// Whether exactly one column reaches the theme's goal. This is cheaper than the scores.
pub fn has_one_answer(position: Position, theme: Theme, solver: &mut Solver) -> bool {
    let mut prospect = |position| Budget::unlimited(|budget| solver.prospect(position, budget));
    if !theme.is_attack() {
        return prospect(position) != Prospect::Loss;
    }
    prospect(position) == Prospect::Win
        && position.children().filter(|&(_, after)| prospect(after) == Prospect::Loss).take(2).count() == 1
}
