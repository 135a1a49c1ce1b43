//! What Analyse keeps of its board, besides the drafts.

use serde::{Deserialize, Serialize};

use super::editor::EditorWork;
use super::machine::{Analysis, Mode};
use super::pasted_games::PastedGames;
use super::setup::Setup;
use crate::machine::page_length::PageLength;
use crate::machine::route::Route;
use crate::machine::screen::Resumable;
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::people::work::Lifespan;

#[derive(Serialize, Deserialize)]
pub(crate) struct AnalysisWork {
    editor: EditorWork,
    is_setting_up: bool,
    setup: String,
    brush: Option<Colour>,
    mover: Colour,
    typed_name: Option<String>,
    listed: PageLength,
    discarded_draft: Option<String>,
    #[serde(default)]
    pasted: Option<PastedGames>,
}

impl Resumable for Analysis {
    type Work = AnalysisWork;

    fn work(&self) -> AnalysisWork {
        AnalysisWork {
            editor: self.editor.work(),
            is_setting_up: self.mode == Mode::SettingUp,
            setup: self.setup.text(),
            brush: self.setup.brush,
            mover: self.setup.mover,
            typed_name: self.typed_name.clone(),
            listed: self.listed,
            discarded_draft: self.discarded_draft.clone(),
            pasted: self.pasted.clone(),
        }
    }

    fn resume(&mut self, work: AnalysisWork, from: Option<&Route>, _: &mut AppState) {
        self.editor.resume(work.editor);
        self.setup = Setup::parse(&work.setup);
        (self.setup.brush, self.setup.mover) = (work.brush, work.mover);
        // A set-up is resumed after a visit elsewhere. Going straight from the set-up to Analyse ends it.
        if work.is_setting_up && from != Some(&Route::SetUp) {
            self.mode = Mode::SettingUp;
        }
        (self.typed_name, self.listed) = (work.typed_name, work.listed);
        (self.discarded_draft, self.pasted) = (work.discarded_draft, work.pasted);
    }

    fn lifespan(&self) -> Lifespan {
        Lifespan::Device
    }
}
