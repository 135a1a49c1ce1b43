//! Every style sheet, the shared ones first.

pub(crate) const STYLE: &str = concat!(
    include_str!("../../style/tokens.css"),
    include_str!("../../style/base.css"),
    include_str!("../../style/shell.css"),
    include_str!("../../style/board-layout.css"),
    include_str!("../../style/board.css"),
    include_str!("../../style/drops.css"),
    include_str!("../../style/discs.css"),
    include_str!("../../style/marks.css"),
    include_str!("../../style/controls.css"),
    include_str!("../../style/panel.css"),
    include_str!("../../style/pages.css"),
    include_str!("../screens/play/style.css"),
    include_str!("../screens/review/style.css"),
    include_str!("../screens/puzzles/style.css"),
    include_str!("../screens/learn/style.css"),
    include_str!("../screens/analysis/style.css"),
    include_str!("../screens/record/style.css"),
    include_str!("../screens/help/style.css"),
    include_str!("../screens/loading/style.css"),
    include_str!("../screens/settings/style.css"),
);
