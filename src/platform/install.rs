//! Whether the game is installed, the browser's offer to install it, and the request for persistent storage.

use std::cell::{Cell, RefCell};

use js_sys::Promise;
use js_sys::futures::{JsFuture, spawn_local};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{PermissionDescriptor, PermissionName, PermissionState, PermissionStatus, StorageManager};

use super::dom::{is_gecko, listen, navigator_feature, on, user_agent_has};
use super::port::AppPort;
use super::timing::{ignore, when_settled};
use crate::machine::event::DeviceEvent;

#[wasm_bindgen]
extern "C" {
    /// Chromium's `beforeinstallprompt` event, which is in no standard and so not in `web_sys`.
    #[derive(Clone)]
    type InstallOffer;

    #[wasm_bindgen(method, catch)]
    fn prompt(this: &InstallOffer) -> Result<JsValue, JsValue>;
}

thread_local! {
    static INSTALL_OFFER: RefCell<Option<InstallOffer>> = const { RefCell::new(None) };
    static HAS_ASKED_TO_KEEP: Cell<bool> = const { Cell::new(false) };
}

/// The loader catches the `first_offer`, which can come before the wasm does.
pub(crate) fn watch(app: impl AppPort, first_offer: &Promise) {
    let keep_offer = move |offer: &InstallOffer| {
        INSTALL_OFFER.set(Some(offer.clone()));
        app.report(DeviceEvent::Installable(true));
    };
    when_settled(first_offer.clone(), move |offer| {
        if let Ok(offer) = offer {
            keep_offer(offer.unchecked_ref());
        }
    });
    listen(&window(), "beforeinstallprompt", keep_offer);
    on(&window(), "appinstalled", move || app.report(DeviceEvent::Installable(false)));
}

/// Whether this page runs as an installed app. Safari on iOS says so in `navigator.standalone`.
pub(crate) fn is_installed() -> bool {
    let display_mode = window().match_media("(display-mode: standalone)").ok().flatten();
    display_mode.is_some_and(|mode| mode.matches()) || navigator_feature::<JsValue>("standalone").is_some()
}

/// Shows the browser's install prompt. An offer can be used only once.
pub(crate) fn install(app: impl AppPort) {
    if let Some(offer) = INSTALL_OFFER.take() {
        ignore(offer.prompt().map(|outcome| Promise::resolve(&outcome)));
    }
    app.report(DeviceEvent::Installable(false));
}

/// Asks the browser not to evict our storage, and tells the app if a browser that is known to do so refuses.
pub(crate) fn ask_to_keep_storage(app: impl AppPort) {
    if HAS_ASKED_TO_KEEP.replace(true) {
        return;
    }
    // WebKit erases a site's storage after seven days of use without a visit, unless the site is installed. Every
    // browser on an iPhone is WebKit. Chromium names WebKit too, but always beside "Chrome/".
    let erases = user_agent_has("AppleWebKit/") && !user_agent_has("Chrome/") && !is_installed();
    spawn_local(async move {
        if persist().await != Ok(true) && erases {
            app.report(DeviceEvent::ErasesStorage);
        }
    });
}

/// Returns whether the browser has agreed. It is not asked where that would put a prompt in the player's way.
async fn persist() -> Result<bool, JsValue> {
    let Some(storage) = navigator_feature::<StorageManager>("storage") else { return Ok(false) };
    // Gecko alone prompts. Chromium and WebKit decide by themselves, though they too report "prompt".
    if is_gecko() && permission_to_keep().await? != PermissionState::Granted {
        return Ok(false);
    }
    Ok(JsFuture::from(storage.persist()?).await?.is_truthy())
}

async fn permission_to_keep() -> Result<PermissionState, JsValue> {
    let permission = PermissionDescriptor::new(PermissionName::PersistentStorage);
    let status = JsFuture::from(window().navigator().permissions()?.query(&permission)?).await?;
    Ok(status.unchecked_into::<PermissionStatus>().state())
}
