//! Saved studies and drafts. Nothing but Save changes a saved study's moves.

use super::machine::Analysis;
use crate::machine::alerts::AlertKind;
use crate::machine::state::AppState;
use crate::model::record::fact::SavedStudy;
use crate::model::record::facts::Facts;
use crate::model::training::saved_studies::{self, SavedStudies, saved};
use crate::model::training::study::{MAX_NAME_CHARS, OpenStudy, clean_name, title};
use crate::text::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StudyAction {
    /// What the field for the name now holds.
    TypeName(String),
    /// Saves the study. If its name has been changed, this acts as `SaveAs`.
    Save,
    SaveAs,
    Rename,
    Open(u64),
    Delete(u64),
    /// Undoes the deletion with this id.
    Restore(u64),
    OpenDraft(u64),
    DiscardDraft(u64),
    UndoDiscard,
    ShowMore,
}

impl StudyAction {
    pub(super) fn apply(self, analysis: &mut Analysis, state: &mut AppState) {
        let reply = match self {
            Self::TypeName(name) => return analysis.typed_name = Some(name),
            Self::ShowMore => return analysis.listed.grow(),
            Self::Open(id) => {
                return analysis.open_if_there(OpenStudy::open(id, &state.profile.facts), state);
            }
            Self::OpenDraft(id) => {
                let draft = state.profile.drafts.study(id).and_then(|draft| OpenStudy::parse(draft).ok());
                return analysis.open_if_there(draft, state);
            }
            Self::DiscardDraft(id) => {
                analysis.discarded_draft = state.profile.drafts.study(id).map(str::to_owned);
                return state.profile.drafts.forget(&id);
            }
            Self::UndoDiscard => {
                let id = state.new_id();
                return analysis
                    .discarded_draft
                    .take()
                    .into_iter()
                    .for_each(|draft| state.profile.drafts.keep_study(id, draft));
            }
            Self::Save | Self::SaveAs if analysis.editor.study.tree.is_empty() => Some(t!("study-empty")),
            Self::Save => Some(analysis.save(state)),
            Self::SaveAs => Some(analysis.save_as(state)),
            Self::Rename => analysis.rename(state),
            Self::Delete(id) => delete(id, state),
            Self::Restore(deletion) => restore(deletion, state),
        };
        if let Some(reply) = reply {
            state.alerts.raise(AlertKind::Study, reply);
        }
    }
}

impl Analysis {
    /// What the field for the name holds.
    pub(super) fn name(&self) -> &str {
        self.typed_name.as_deref().unwrap_or(&self.editor.study.name)
    }

    /// The saved study that the board holds, unless it has been deleted or saved elsewhere since.
    pub(super) fn saved_copy<'a>(&self, state: &'a AppState) -> Option<&'a SavedStudy> {
        let (id, facts) = (self.editor.study.saved_as, &state.profile.facts);
        saved(id, facts).filter(|_| SavedStudies::of(facts).is_standing(id))
    }

    /// `study` is `None` if another tab has removed it since the list was drawn.
    fn open_if_there(&mut self, study: Option<OpenStudy>, state: &mut AppState) {
        if let Some(study) = study {
            self.open(study, false, state);
        }
    }

    fn save(&mut self, state: &mut AppState) -> String {
        let study = SavedStudy { name: clean_name(self.name()), ..self.editor.study.as_saved() };
        match self.saved_copy(state).filter(|saved| clean_name(&saved.name) == study.name) {
            Some(saved) if saved.tree == study.tree => {}
            Some(_) => self.store(study, state),
            None => return self.save_as(state),
        }
        t!("study-saved")
    }

    fn save_as(&mut self, state: &mut AppState) -> String {
        let wanted = clean_name(self.name());
        let name = unused_name(&wanted, &state.profile.facts);
        let is_first_save = self.editor.study.saved_as == 0;
        let reply = if name != wanted {
            t!("study-name-taken-saved", wanted = title(&wanted), title = title(&name))
        } else if is_first_save {
            t!("study-saved")
        } else {
            t!("study-saved-as-new")
        };
        self.store(SavedStudy { replaces: state.new_id(), name, ..self.editor.study.as_saved() }, state);
        reply
    }

    /// Changes only the saved study's name. Unsaved moves on the board stay unsaved.
    fn rename(&mut self, state: &mut AppState) -> Option<String> {
        let (name, saved) = (clean_name(self.name()), self.saved_copy(state)?.clone());
        if name == saved.name {
            return Some(t!("study-rename-how"));
        } else if is_taken(&name, &state.profile.facts) {
            return Some(t!("study-name-taken", title = title(&name)));
        }
        self.store(SavedStudy { replaces: self.editor.study.saved_as, name, ..saved }, state);
        Some(t!("study-renamed"))
    }

    fn store(&mut self, study: SavedStudy, state: &mut AppState) {
        let id = saved_studies::save(study.clone(), &mut state.profile);
        self.editor.attach(id, &study);
        self.typed_name = None;
    }
}

fn delete(id: u64, state: &mut AppState) -> Option<String> {
    SavedStudies::of(&state.profile.facts).is_standing(id).then(|| {
        saved_studies::delete(id, &mut state.profile);
        t!("study-deleted")
    })
}

fn restore(deletion: u64, state: &mut AppState) -> Option<String> {
    let studies = SavedStudies::of(&state.profile.facts);
    let offer = studies.recently_deleted.iter().find(|offer| offer.deletion == deletion)?;
    saved_studies::restore(offer, &mut state.profile);
    Some(t!("study-restored", title = title(&offer.study.name)))
}

/// Whether a saved study has this name. The empty name is never taken, so any number of studies can be unnamed.
fn is_taken(name: &str, facts: &Facts) -> bool {
    let has_it = |&id: &u64| saved(id, facts).is_some_and(|study| study.name == name);
    !name.is_empty() && SavedStudies::of(facts).standing.iter().any(has_it)
}

/// Returns `wanted` if it is free, and otherwise the first free name for a copy of it.
fn unused_name(wanted: &str, facts: &Facts) -> String {
    let copy = clean_name(&t!("study-copy-name", title = wanted));
    let stem: String = copy.chars().take(MAX_NAME_CHARS - " 9999".len()).collect();
    let mut names =
        [wanted.to_owned(), copy].into_iter().chain((2..=9999).map(|number| format!("{stem} {number}")));
    names.find(|name| !is_taken(name, facts)).unwrap_or(stem)
}
