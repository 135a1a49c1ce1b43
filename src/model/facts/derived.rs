//! Remembers what has been worked out from the facts, since views ask again after every action.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

/// At most one value of each type.
#[derive(Debug, Default)]
pub(super) struct Derivations(Mutex<Vec<Arc<dyn Any + Send + Sync>>>);

impl Clone for Derivations {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Derivations {
    pub(super) fn get_or<T: Any + Send + Sync>(&self, derive: impl FnOnce() -> T) -> Arc<T> {
        let values = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = values().iter().find_map(|value| value.clone().downcast().ok());
        known.unwrap_or_else(|| {
            let value = Arc::new(derive());
            values().push(value.clone());
            value
        })
    }
}
