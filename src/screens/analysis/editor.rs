//! The study on the board as a document: its edits, which can be undone, and its draft.

use serde::{Deserialize, Serialize};

use crate::machine::state::AppState;
use crate::model::game::tree::MoveTree;
use crate::model::id::id_of_text;
use crate::model::people::drafts::Drafts;
use crate::model::record::fact::SavedStudy;
use crate::model::training::saved_studies::saved;
use crate::model::training::study::OpenStudy;

/// The history is stored after each edit, so it has a limit in steps and another in characters.
const UNDO_STEPS: usize = 100;
const UNDO_CHARS: usize = 50_000;

/// What the board held at one time.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Snapshot {
    /// The id of the document, which is also the id of its draft.
    id: u64,
    study: String,
    baseline: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Editor {
    pub study: OpenStudy,
    id: u64,
    /// A hash of the moves as they were opened or last saved. A draft is kept while the current moves differ.
    baseline: u64,
    /// The draft as this tab last left it.
    draft: Option<String>,
    /// The states that Undo can return to, the latest last.
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct EditorWork {
    board: Snapshot,
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
}

fn hash(tree: &MoveTree) -> u64 {
    id_of_text(&tree.text())
}

impl Editor {
    pub(super) fn new(state: &mut AppState) -> Self {
        let (study, draft, undo, redo) = Default::default();
        Self { study, id: state.new_id(), baseline: 0, draft, undo, redo }
    }

    pub(super) fn work(&self) -> EditorWork {
        EditorWork { board: self.snapshot(), undo: self.undo.clone(), redo: self.redo.clone() }
    }

    pub(super) fn resume(&mut self, EditorWork { board, undo, redo }: EditorWork) {
        self.show(board);
        (self.draft, self.undo, self.redo) = (self.changes(), undo, redo);
    }

    /// The document's id, under which its draft is stored.
    pub(super) fn id(&self) -> u64 {
        self.id
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Applies a change to the tree. It becomes an undo step only if it changes the moves, and not just the cursor.
    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut MoveTree) -> T) -> T {
        let (before, moves) = (self.snapshot(), hash(&self.study.tree));
        let outcome = change(&mut self.study.tree);
        if hash(&self.study.tree) != moves {
            self.remember(before);
        }
        outcome
    }

    /// Puts another study on the board. Unsaved work is a draft from the start.
    pub(super) fn open(&mut self, study: OpenStudy, is_unsaved_work: bool, state: &mut AppState) {
        self.keep_draft(state);
        if study.snapshot() != self.study.snapshot() && (!self.study.tree.is_empty() || self.can_undo()) {
            self.remember(self.snapshot());
        }
        let (text, drafts) = (study.draft(), &state.profile.drafts);
        let same = drafts.iter().find(|(_, draft)| draft.study == text).map(|(&id, _)| id);
        self.baseline = match saved(study.saved_as, &state.profile.facts) {
            Some(saved) => id_of_text(&saved.tree),
            None if is_unsaved_work || same.is_some() => 0,
            None => hash(&study.tree),
        };
        (self.study, self.draft) = (study, same.map(|_| text));
        self.id = same.unwrap_or_else(|| state.new_id());
    }

    pub(super) fn undo(&mut self, drafts: &Drafts) {
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(self.snapshot());
            self.go_to(earlier, drafts);
        }
    }

    pub(super) fn redo(&mut self, drafts: &Drafts) {
        if let Some(later) = self.redo.pop() {
            self.undo.push(self.snapshot());
            self.go_to(later, drafts);
        }
    }

    /// Ties the document to a new save, in its undo history too. Any other document in the history that was opened from
    /// the replaced save is tied to the new one as well.
    pub(super) fn attach(&mut self, id: u64, save: &SavedStudy) {
        let attach = |study: &mut OpenStudy| (study.saved_as, study.name) = (id, save.name.clone());
        attach(&mut self.study);
        self.baseline = id_of_text(&save.tree);
        for snapshot in self.undo.iter_mut().chain(&mut self.redo) {
            let mut study = OpenStudy::parse(&snapshot.study).unwrap_or_default();
            if snapshot.id == self.id || study.saved_as == save.replaces {
                attach(&mut study);
                (snapshot.study, snapshot.baseline) = (study.snapshot(), self.baseline);
            }
        }
    }

    /// Brings the stored draft up to date. If another tab has changed that draft, this tab starts a separate one.
    pub(super) fn keep_draft(&mut self, state: &mut AppState) {
        let changes = self.changes();
        if changes == self.draft {
            return;
        }
        if state.profile.drafts.study(self.id).is_some_and(|stored| Some(stored) != self.draft.as_deref()) {
            let shared = std::mem::replace(&mut self.id, state.new_id());
            for snapshot in
                self.undo.iter_mut().chain(&mut self.redo).filter(|snapshot| snapshot.id == shared)
            {
                snapshot.id = self.id;
            }
        }
        match changes.clone() {
            Some(draft) => state.profile.drafts.keep_study(self.id, draft),
            None => state.profile.drafts.forget(&self.id),
        }
        self.draft = changes;
    }

    fn changes(&self) -> Option<String> {
        (!self.study.tree.is_empty() && hash(&self.study.tree) != self.baseline).then(|| self.study.draft())
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { id: self.id, study: self.study.snapshot(), baseline: self.baseline }
    }

    fn show(&mut self, Snapshot { id, study, baseline }: Snapshot) {
        (self.id, self.study, self.baseline) = (id, OpenStudy::parse(&study).unwrap_or_default(), baseline);
    }

    fn go_to(&mut self, snapshot: Snapshot, drafts: &Drafts) {
        let is_other_document = snapshot.id != self.id;
        self.show(snapshot);
        if is_other_document {
            self.draft = self.changes().filter(|_| drafts.study(self.id).is_some());
        }
    }

    fn remember(&mut self, before: Snapshot) {
        self.redo.clear();
        self.undo.push(before);
        let mut chars = 0;
        let fits = |snapshot: &&Snapshot| {
            chars += snapshot.study.len();
            chars <= UNDO_CHARS
        };
        let kept = self.undo.iter().rev().take(UNDO_STEPS).take_while(fits).count();
        self.undo.drain(..self.undo.len() - kept);
    }
}
