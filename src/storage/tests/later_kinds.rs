//! Kinds of fact from a later release are kept and passed on.

use crate::app::tests::harness::{Device, Tab, after};
use crate::machine::alerts::AlertKind;
use crate::model::clock::Time;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Fact, FactKind, UnknownFact};
use crate::storage::file::record_file;

fn later(id: u64, outlives_reset: bool) -> Fact {
    let unknown = UnknownFact { outlives_reset, bytes: vec![99, 1, 2, 3] };
    Fact { time: Time(id), id, kind: FactKind::Unknown(Box::new(unknown)) }
}

fn file(facts: &[Fact]) -> String {
    record_file::write(&[&Profile { facts: facts.to_vec().into(), ..Profile::default() }])
}

fn unknown(tab: &Tab) -> Vec<Fact> {
    tab.profile().facts.iter().filter(|fact| !fact.kind.is_known()).cloned().collect()
}

#[test]
fn they_are_kept_and_passed_on() {
    let (mut tab, facts) = (after(1, 1, 0), [later(1, false), later(2, true)]);
    tab.import(file(&facts));
    (0..40).for_each(|_| tab.win());
    tab.reload();
    let mut other = after(2, 0, 0);
    other.import(tab.export());
    assert_eq!((unknown(&other), other.wins()), (facts.into(), 41));
}

#[test]
fn reset_wipes_those_that_say_so() {
    let mut tab = Tab::new();
    tab.import(file(&[later(1, false), later(2, true)]));
    tab.reset();
    tab.reload();
    assert_eq!((unknown(&tab), tab.alert(AlertKind::Damage)), (vec![later(2, true)], None));
}

#[test]
fn one_never_takes_the_place_of_a_known_fact() {
    let mut tab = after(1, 1, 0);
    let game = tab.profile().facts.games().next().unwrap().0;
    tab.import(file(&[Fact { id: game, ..later(1, false) }]));
    tab.reload();
    assert_eq!((tab.wins(), tab.profile().facts.games().count()), (1, 1));
}

#[test]
fn those_in_version_1_of_an_extended_batch_are_kept_unless_a_reset_has_wiped_them() {
    for (reset, kept) in [("7", 2), ("8", 1)] {
        let device = Device::default();
        device.put("extended-facts.1", include_str!("../../../tests/fixtures/extended-facts-v1.json"));
        device.put("reset", &format!(r#"{{"version":2,"value":"{reset}"}}"#));
        let mut tab = Tab::open(&device);
        tab.reload();
        assert_eq!((unknown(&tab).len(), tab.alert(AlertKind::Damage)), (kept, None));
        assert_eq!(device.keys("extended-facts."), [""; 0]);
    }
}
