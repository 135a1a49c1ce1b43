//! The numbers that stand between the moves of a list.

use super::ReadError;
use super::symbols::leading_number;

/// The labels of a list that numbers either every move, `1.4 2.4`, or every pair, `1. d1 d2 2. e1`.
#[derive(Clone, Copy)]
pub struct Numbering {
    fits_moves: bool,
    fits_pairs: bool,
    /// The move that the latest label stands before.
    labelled: usize,
    /// Whether the text ended in a full stop, which may have been a label's.
    had_final_stop: bool,
    /// Inside a variation, `2)` is a move and a closing bracket, and not a label.
    in_variation: bool,
}

impl Numbering {
    pub fn new(had_final_stop: bool) -> Self {
        Self { fits_moves: true, fits_pairs: true, labelled: 0, had_final_stop, in_variation: false }
    }

    /// The labels of a variation that starts at move `number`; `None` if its `text` starts without one.
    pub fn of_variation(self, text: &str, number: usize) -> Option<Self> {
        let (_, after) = leading_number(text.trim_start())?;
        after.starts_with(['.', '…']).then_some(Self { labelled: number - 1, in_variation: true, ..self })
    }

    /// What follows the label at the start of `text`, if there is one. `number` is the next move's.
    pub fn skip_label<'a>(&mut self, text: &'a str, number: usize) -> Result<Option<&'a str>, ReadError> {
        let Some((label, after)) = leading_number(text) else { return Ok(None) };
        let rest = after.trim_start_matches(|symbol| {
            matches!(symbol, '.' | '…') || (symbol == ')' && !self.in_variation)
        });
        // `2... c1` resumes a pair.
        let has_ellipsis = after.len() - rest.len() > 1;
        let fits_moves = self.fits_moves && label == number && number == self.labelled + 1;
        let fits_pairs = self.fits_pairs && 2 * label == number + usize::from(!has_ellipsis);
        let fits = (fits_moves || fits_pairs) && number > self.labelled;
        if rest.len() == after.len() {
            let may_be_label = after.is_empty() && self.had_final_stop && fits;
            return if may_be_label { Err(ReadError::Numbering { number }) } else { Ok(None) };
        }
        if !fits {
            return Err(ReadError::Numbering { number });
        }
        *self = Self { fits_moves, fits_pairs, labelled: number, ..*self };
        Ok(Some(rest))
    }

    /// Whether the latest label can stand for this move too.
    pub fn covers(&self, number: usize) -> bool {
        number == self.labelled
            || (self.fits_pairs && number == self.labelled + 1 && number.is_multiple_of(2))
    }
}
