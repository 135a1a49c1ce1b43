//! What every screen works with.

use four_engine::Player;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::alerts::Alerts;
use super::board_view::BoardView;
use super::command::{Command, ExportedFile, Timer};
use super::request::{ImportQuestion, StorageRequest};
use super::route::Route;
use super::sound::Sound;
use crate::model::clock::Clock;
use crate::model::game::knowledge::Knowledge;
use crate::model::game::tally::Ending;
use crate::model::id::derived_id;
use crate::model::people::pair_scores::PairScore;
use crate::model::people::preferences::Preferences;
use crate::model::people::profile::Profile;
use crate::model::training::exercise::{Cue, Exercise};
use crate::model::training::puzzles::pack::Pack;
use crate::model::training::saved_studies::StudyOffer;
use crate::model::training::study::OpenStudy;
use crate::text::append;

pub(crate) struct AppState {
    pub profile: Profile,
    pub knowledge: Knowledge,
    pub pack: Pack,
    pub alerts: Alerts,
    pub clock: Clock,
    pub route: Route,
    /// `None` on the screen that the page was loaded with.
    pub previous_route: Option<Route>,
    /// What the board shows, as of the last action.
    pub board_view: BoardView,
    /// The page is alive, and not just as the server rendered it.
    pub is_loaded: bool,
    pub is_installable: bool,
    pub offline: OfflineState,
    /// The worker could not fetch the opening book, and is trying again.
    pub lacks_book: bool,
    /// The worker has failed, and is not asked again until the player acts.
    pub has_worker_stalled: bool,
    /// What a screen reader is to hear of the action in hand, besides the move and the status.
    pub announcement: String,
    pub commands: Vec<Command>,
    /// They wait for the second wasm file.
    pub requests: Vec<StorageRequest>,
    /// Where the action in hand leads.
    pub navigation: Option<Navigation>,
    /// Analysis takes it when it is next on show.
    pub study_to_open: Option<OpenStudy>,
    /// Review takes it when it opens, and then begins with another try at the move that lost.
    pub wants_second_try: bool,
    pub replies: StorageReplies,
    /// `None` until the second wasm file has arrived.
    pub coach: Option<PlayCoach>,
    /// Counts waits, so that one that has been overtaken is ignored.
    wait: u32,
    rng: Xoshiro256PlusPlus,
}

/// What storage has to offer the screen on show, until that is left.
#[derive(Default)]
pub(crate) struct StorageReplies {
    /// Studies that the latest import had, and that have been deleted here.
    pub study_offers: Vec<StudyOffer>,
    pub import_question: Option<ImportQuestion>,
    /// The record as it was before Reset.
    pub old_record: Option<ExportedFile>,
    /// The scores of pairs that this player is not in.
    pub other_pairs: Vec<PairScore>,
}

#[derive(Clone, Copy)]
pub(crate) struct PlayCoach {
    /// Puts the hint against this opponent on a stage.
    pub show_hint: fn(Player, &mut BoardView, &AppState),
    /// How the game on a stage was won, in a sentence. It needs no search.
    pub tell_ending: fn(&BoardView) -> String,
}

/// Whether the game will work without a connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum OfflineState {
    /// Plain HTTP, a browser with no service workers, or a development build.
    Unavailable,
    #[default]
    Preparing,
    Ready,
    /// It is tried again when the page is loaded, comes online or becomes visible.
    Failed,
}

pub(crate) enum Navigation {
    /// As a link of the app's own does.
    Go(Route),
    /// In place of the address that the browser has, with a sentence that says why.
    Redirect(Route, String),
    /// Back in the browser's history if that leads there, so that the screen that is left leaves no trace.
    Return(Route),
    /// The screen stays as it is, under another address.
    Rename(Route),
    /// An address that the player has pasted.
    Address(String),
}

impl AppState {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            profile: Profile::default(),
            knowledge: Knowledge::default(),
            pack: Pack::default(),
            alerts: Alerts::default(),
            clock: Clock::default(),
            route: Route::Play,
            previous_route: None,
            board_view: BoardView::default(),
            is_loaded: false,
            is_installable: false,
            offline: OfflineState::default(),
            lacks_book: false,
            has_worker_stalled: false,
            announcement: String::new(),
            commands: Vec::new(),
            requests: Vec::new(),
            navigation: None,
            study_to_open: None,
            wants_second_try: false,
            replies: StorageReplies::default(),
            coach: None,
            wait: 0,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub(crate) fn new_id(&mut self) -> u64 {
        derived_id(&[self.rng.next_u64()])
    }

    pub(crate) fn toss_coin(&mut self) -> bool {
        self.rng.random()
    }

    pub(crate) fn preferences(&self) -> Preferences {
        self.profile.preferences
    }

    pub(crate) fn go(&mut self, route: Route) {
        self.navigation = Some(Navigation::Go(route));
    }

    pub(crate) fn announce(&mut self, sentence: &str) {
        append(&mut self.announcement, sentence);
    }

    /// Has it heard and felt, as far as the player has chosen.
    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.preferences().sound {
            self.commands.push(Command::PlaySound(sound));
        }
        if self.preferences().vibration {
            self.commands.push(Command::Vibrate(sound));
        }
    }

    /// Takes an exercise as far as what is known allows.
    pub(crate) fn advance_exercise(&mut self, exercise: &mut Exercise) {
        match exercise.advance(&self.knowledge) {
            Some(Cue::Pause(millis)) => self.wait(millis),
            Some(Cue::Solved) => self.sound(Sound::End(Ending::Win)),
            None => {}
        }
    }

    pub(crate) fn fetch_pack(&mut self) {
        self.pack = Pack::Loading;
        self.commands.push(Command::FetchPack);
    }

    /// Has the screen woken after a while. It replaces any earlier wait.
    pub(crate) fn wait(&mut self, millis: u32) {
        self.wait = self.wait.wrapping_add(1);
        self.commands.push(Command::After(millis, Timer::Wait(self.wait)));
    }

    pub(crate) fn is_latest_wait(&self, wait: u32) -> bool {
        wait == self.wait
    }
}
