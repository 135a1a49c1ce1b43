//! How much of a long list is on show.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PageLength(pub usize);

impl Default for PageLength {
    fn default() -> Self {
        Self(20)
    }
}

impl PageLength {
    pub(crate) fn grow(&mut self) {
        self.0 = self.0.saturating_mul(2).max(Self::default().0);
    }
}
