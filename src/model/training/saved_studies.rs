//! Which saves of studies are current, and how a save replaces an earlier one so that the earlier can be dropped.
//!
//! The saves that one device makes of a study, one after another, are a branch. Their ids differ only in a revision
//! number, so the latest (the tip) replaces all before it without naming them. A branch names the save that it grew
//! from in `replaces`. Two devices that change one study each start a branch, and both are kept. A save whose id has
//! no revision is a branch of its own.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::model::id::{derived_id, id_of_text};
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Fact, FactKind, SavedStudy};
use crate::model::record::facts::Facts;

/// How many of the latest deletions can be undone.
pub(crate) const RECENTLY_DELETED: usize = 20;
/// Marks an id that has a revision in its low bits.
const REVISED: u64 = 1 << 63;
const REVISION_BITS: u32 = 20;
const LAST_REVISION: u64 = (1 << REVISION_BITS) - 1;

pub(crate) fn branch_of(id: u64) -> u64 {
    if id & REVISED == 0 { id } else { id & !LAST_REVISION }
}

fn new_branch(device: u32, replaces: u64) -> u64 {
    REVISED | derived_id(&[device.into(), replaces]) << REVISION_BITS
}

/// A deleted study that can be brought back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StudyOffer {
    pub deletion: u64,
    pub study: SavedStudy,
}

#[derive(Debug, Default)]
pub(crate) struct SavedStudies {
    /// The ids of the saves that nothing has replaced, the latest first.
    pub standing: Vec<u64>,
    /// The deleted studies that can still be restored, the latest first.
    pub recently_deleted: Vec<StudyOffer>,
    /// The latest save of each branch.
    tips: HashMap<u64, u64>,
    /// For each branch, the branches that grew from it, each as the save that it replaces and its own tip.
    offshoots: HashMap<u64, Vec<(u64, u64)>>,
    /// The saves whose moves and names are still needed.
    whole: HashSet<u64>,
}

impl SavedStudies {
    pub(crate) fn of(facts: &Facts) -> Arc<Self> {
        facts.derived(Self::derive)
    }

    fn derive(facts: &Facts) -> Self {
        let mut studies = Self::default();
        let saves: Vec<_> =
            facts.iter().rev().filter_map(|fact| Some((fact.id, fact.kind.study()?))).collect();
        for &(id, _) in &saves {
            let tip = studies.tips.entry(branch_of(id)).or_insert(id);
            *tip = id.max(*tip);
        }
        let tips: Vec<_> = saves.into_iter().filter(|save| studies.is_tip(save.0)).collect();
        for &(id, save) in &tips {
            studies.offshoots.entry(branch_of(save.replaces)).or_default().push((save.replaces, id));
        }
        for (id, save) in tips {
            if studies.successors(id).next().is_some() {
                continue;
            }
            if !save.tree.is_empty() {
                studies.standing.push(id);
                studies.whole.insert(id);
            } else if let Some(study) = saved(save.replaces, facts).filter(|_| studies.is_tip(save.replaces))
                && studies.recently_deleted.len() < RECENTLY_DELETED
                && studies.whole.insert(save.replaces)
            {
                studies.recently_deleted.push(StudyOffer { deletion: id, study: study.clone() });
            }
        }
        studies
    }

    fn is_tip(&self, id: u64) -> bool {
        self.tips.get(&branch_of(id)) == Some(&id)
    }

    /// The tips of the branches that have replaced this save.
    fn successors(&self, id: u64) -> impl Iterator<Item = u64> {
        let later = self.tips.get(&branch_of(id)).copied().filter(|&tip| tip > id);
        let offshoots = self.offshoots.get(&branch_of(id)).into_iter().flatten();
        later.into_iter().chain(offshoots.filter(move |offshoot| offshoot.0 >= id).map(|offshoot| offshoot.1))
    }

    pub(crate) fn is_standing(&self, id: u64) -> bool {
        self.whole.contains(&id) && self.successors(id).next().is_none()
    }

    /// The saves and deletions that have finally replaced this save, or the save itself if nothing has.
    pub(crate) fn heirs(&self, id: u64) -> Vec<u64> {
        let (mut heirs, mut open, mut met) = (Vec::new(), vec![id], HashSet::from([id]));
        while let Some(save) = open.pop() {
            heirs.extend(self.successors(save).next().is_none().then_some(save));
            open.extend(self.successors(save).filter(|&successor| met.insert(successor)));
        }
        heirs
    }

    /// Whether a save can be dropped, or at least stripped of its moves.
    pub(crate) fn is_wasteful(&self, id: u64, has_moves: bool) -> bool {
        self.tips.contains_key(&branch_of(id))
            && (!self.is_tip(id) || (has_moves && !self.whole.contains(&id)))
    }

    /// Drops or strips a fact that is a replaced save. A branch's tip always stays, so that importing an old file
    /// cannot bring a study back.
    pub(crate) fn trimmed(&self, mut fact: Fact) -> Option<Fact> {
        if let FactKind::Study(save) = &mut fact.kind
            && self.is_wasteful(fact.id, !save.tree.is_empty())
        {
            (save.name, save.tree, save.yellow_starts) = Default::default();
            return self.is_tip(fact.id).then_some(fact);
        }
        Some(fact)
    }
}

/// The save with this id, unless it is a deletion or has been stripped of its moves.
pub(crate) fn saved(id: u64, facts: &Facts) -> Option<&SavedStudy> {
    facts.get(id)?.kind.study().filter(|save| !save.tree.is_empty())
}

/// Saves `study` in place of the save or deletion that it `replaces`, and returns the new id. For a new study,
/// `replaces` can be any unused id.
pub(crate) fn save(mut study: SavedStudy, profile: &mut Profile) -> u64 {
    let parent = study.replaces;
    let grandparent = profile.facts.get(parent).and_then(|fact| fact.kind.study()).map(|save| save.replaces);
    // A deletion starts a new branch, so that its parent stays for Recently deleted. So does a save whose parent is not
    // stored yet, because that parent may still get another id.
    let may_continue = !study.tree.is_empty()
        && parent & LAST_REVISION != LAST_REVISION
        && profile.unsaved.facts.iter().all(|fact| fact.id != parent);
    let id = match grandparent {
        Some(base) if may_continue && branch_of(parent) == new_branch(profile.device, base) => {
            study.replaces = base;
            parent + 1
        }
        _ => new_branch(profile.device, parent),
    };
    profile.add_fact(id, FactKind::Study(Box::new(study)));
    id
}

pub(crate) fn delete(id: u64, profile: &mut Profile) {
    save(
        SavedStudy { replaces: id, yellow_starts: false, name: String::new(), tree: String::new() },
        profile,
    );
}

/// Does nothing if another tab has restored the study already.
pub(crate) fn restore(offer: &StudyOffer, profile: &mut Profile) {
    if SavedStudies::of(&profile.facts).heirs(offer.deletion) == [offer.deletion] {
        save(SavedStudy { replaces: offer.deletion, ..offer.study.clone() }, profile);
    }
}

/// While storage refused this tab's saves, another tab may have used the same ids. This gives such saves new ids, so
/// that both tabs' saves are kept.
pub(crate) fn part_from_stored(unsaved: &mut [Fact], stored: &Facts) {
    let mut new_ids = HashMap::new();
    for fact in unsaved {
        let is_stored = stored.get(fact.id).is_some_and(|known| known.kind == fact.kind);
        let FactKind::Study(save) = &mut fact.kind else { continue };
        save.replaces = new_ids.get(&save.replaces).copied().unwrap_or(save.replaces);
        let tip = SavedStudies::of(stored).tips.get(&branch_of(fact.id)).copied();
        if !is_stored && tip.is_some_and(|tip| tip >= fact.id) {
            let id = derived_id(&[fact.id, id_of_text(&save.tree), id_of_text(&save.name)]);
            new_ids.insert(std::mem::replace(&mut fact.id, id), id);
        }
    }
}
