//! The split point of the page's wasm. All that only [`SecondFile`] reaches goes into a second file.

use leptos::prelude::IntoAny;
use leptos::wasm_split::SplitLoaderError;

use super::runtime::{RequestServer, Runtime};
use super::screens::{Opener, Screens};
use crate::coach::in_play::PLAY_COACH;
use crate::coach::walkthrough::{ExampleOpener, Walkthrough};
use crate::components::late::LateViews;
use crate::machine::address::Address;
use crate::machine::command::Command;
use crate::machine::state::PlayCoach;
use crate::model::clock::Clock;
use crate::platform::storage::BrowserStorage;
use crate::screens::play::{PairingSetup, SidePanel};
use crate::storage::record_file::FileError;

type Importer = fn(&mut Runtime<BrowserStorage>, Result<&[u8], FileError>, Clock) -> Vec<Command>;

/// What a game does not need. A direct call of any of these would put it in the first file.
#[derive(Clone, Copy)]
pub(super) struct SecondFile {
    pub open_screen: Opener,
    pub read_address: fn(&str) -> Address,
    pub coach: PlayCoach,
    pub open_example: ExampleOpener,
    pub serve_request: RequestServer<BrowserStorage>,
    pub import: Importer,
    pub late_views: LateViews,
}

impl SecondFile {
    const CODE: Self = Self {
        open_screen: Screens::open_any,
        read_address: Address::parse,
        coach: PLAY_COACH,
        open_example: Walkthrough::open,
        serve_request: Runtime::serve,
        import: Runtime::import,
        late_views: LateViews {
            side_panel: || SidePanel().into_any(),
            pairing: || PairingSetup().into_any(),
        },
    };

    /// Only the build script splits the wasm, so other builds have it from the start.
    pub(super) const AT_START: Option<Self> = if cfg!(shipped_wasm) { None } else { Some(Self::CODE) };
}

/// This is the attribute behind `#[lazy]`, which would panic if the file could not be fetched.
#[cfg(all(shipped_wasm, feature = "hydrate"))]
#[leptos::wasm_split::wasm_split(screens, wasm_split_path = leptos::wasm_split, fallible)]
pub(super) fn load_screens() -> Result<SecondFile, SplitLoaderError> {
    Ok(SecondFile::CODE)
}

#[cfg(not(all(shipped_wasm, feature = "hydrate")))]
pub(super) async fn load_screens() -> Result<SecondFile, SplitLoaderError> {
    Ok(SecondFile::CODE)
}
