//! The one split point for code that loads late. All code that only [`OpenScreen::any`] reaches goes into a second wasm
//! file: the machines and views of every screen but Play. Nothing else waits for that file.

use leptos::wasm_split::SplitLoaderError;

use super::open_screen::{OpenScreen, Visit};
use crate::machine::command::Command;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::screens::loading::Loading;

pub(crate) type ScreenOpener = fn(Visit, &mut AppState) -> OpenScreen;

/// This uses the attribute behind Leptos's `#[lazy]`, because `#[lazy]` would panic if the file could not be fetched.
#[cfg(split_wasm)]
#[leptos::wasm_split::wasm_split(screens, wasm_split_path = leptos::wasm_split, fallible)]
pub(super) fn download_screens() -> Result<ScreenOpener, SplitLoaderError> {
    Ok(OpenScreen::any)
}

/// Only the build script splits the wasm. Other builds already have the code, but take the same asynchronous path.
#[cfg(not(split_wasm))]
pub(super) async fn download_screens() -> Result<ScreenOpener, SplitLoaderError> {
    // The server renders Play alone, and compiles much faster without the other screens.
    if cfg!(feature = "ssr") { std::future::pending().await } else { Ok(OpenScreen::any) }
}

#[derive(Default)]
pub(crate) struct LateScreens {
    /// `None` until the second file has arrived.
    opener: Option<ScreenOpener>,
    waiting: Option<Visit>,
}

impl LateScreens {
    pub(crate) fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// The screen for a visit, or Loading while its code is on the way.
    pub(super) fn open(&mut self, visit: Visit, state: &mut AppState) -> OpenScreen {
        self.waiting = None;
        if visit.destination == Route::Play.into() {
            OpenScreen::play(visit.from.as_ref(), state)
        } else if let Some(open) = self.opener {
            open(visit, state)
        } else {
            self.waiting = Some(visit);
            state.command(Command::LoadScreens);
            OpenScreen::placeholder(Loading { has_failed: false })
        }
    }

    /// Handles the outcome of the download. If a screen was waiting for it, this returns what to show now.
    pub(super) fn receive(
        &mut self,
        opener: Option<ScreenOpener>,
        state: &mut AppState,
    ) -> Option<OpenScreen> {
        self.opener = self.opener.or(opener);
        match self.opener {
            Some(open) => Some(open(self.waiting.take()?, state)),
            None => self.is_waiting().then(|| OpenScreen::placeholder(Loading { has_failed: true })),
        }
    }
}
