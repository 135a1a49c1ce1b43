//! Caches the values that are derived from the facts, since views ask for them again after every action.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The cache holds at most one value of each type.
#[derive(Debug, Default)]
pub(super) struct Derivations(Mutex<Vec<Derivation>>);

#[derive(Debug)]
struct Derivation {
    value: Arc<dyn Any + Send + Sync>,
    is_current: bool,
}

impl Clone for Derivations {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Derivations {
    /// Returns the cached value, or else calls `derive`, which receives the outdated value if there is one.
    pub(super) fn get_or<T: Any + Send + Sync>(&self, derive: impl FnOnce(Option<&T>) -> T) -> Arc<T> {
        let known = self
            .all()
            .iter()
            .find_map(|known| Some((known.value.clone().downcast().ok()?, known.is_current)));
        if let Some((value, true)) = known {
            return value;
        }
        let value = Arc::new(derive(known.as_ref().map(|(outdated, _)| &**outdated)));
        self.keep(value.clone());
        value
    }

    pub(super) fn outdate(&mut self) {
        for known in self.all().iter_mut() {
            known.is_current = false;
        }
    }

    fn keep(&self, value: Arc<dyn Any + Send + Sync>) {
        let mut all = self.all();
        all.retain(|known| (*known.value).type_id() != (*value).type_id());
        all.push(Derivation { value, is_current: true });
    }

    fn all(&self) -> MutexGuard<'_, Vec<Derivation>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_derived_once_for_each_change_from_the_one_before() {
        let mut derivations = Derivations::default();
        let count = |outdated: Option<&u32>| outdated.map_or(1, |count| count + 1);
        for changes in 1..=3 {
            assert_eq!(*derivations.get_or(count), changes);
            assert_eq!(*derivations.get_or(|_| "another type"), "another type");
            assert_eq!(*derivations.get_or(count), changes);
            derivations.outdate();
        }
    }
}
