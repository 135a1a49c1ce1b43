//! The few controls that the rest is built from. They are not generic, so each is in the wasm once.

use leptos::html::Span;
use leptos::prelude::*;

use crate::browser::{self, Handle};
use crate::state::Session;

/// The value of an ARIA flag that is left out when false.
pub fn flag(is_set: bool) -> Option<&'static str> {
    is_set.then_some("true")
}

/// Text that changes. It rewrites its whole element, since a translator replaces text nodes.
#[component]
pub fn Text(value: ReadSignal<String>) -> impl IntoView {
    let element = NodeRef::<Span>::new();
    Effect::new(move || {
        if let Some(element) = element.get() {
            browser::set_text(&element, &value.read());
        }
    });
    view! {
        <span class="text" node_ref=element>
            {value.get_untracked()}
        </span>
    }
}

/// Whether a button is there, and whether it does anything just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Hidden,
    /// It stays in the tab order, so that the focus is not lost.
    Idle,
    Ready,
}

impl Offer {
    pub fn when(is_shown: bool, is_ready: bool) -> Self {
        match (is_shown, is_ready) {
            (false, _) => Self::Hidden,
            (true, false) => Self::Idle,
            (true, true) => Self::Ready,
        }
    }
}

#[component]
pub fn Button(
    game: Handle,
    label: &'static str,
    #[prop(default = "chip")] class: &'static str,
    /// An SVG path in a box of 24.
    #[prop(default = "")]
    icon: &'static str,
    #[prop(default = |_| Offer::Ready)] offer: fn(&Session) -> Offer,
    /// It can appear under a pointer that has just clicked, so the rest of a double click must not press it.
    #[prop(optional)]
    takes_a_place: bool,
    press: fn(Handle),
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            hidden=game.derive(move |session| offer(session) == Offer::Hidden)
            aria-disabled=game.derive(move |session| flag(offer(session) == Offer::Idle))
            on:click=move |click| {
                let is_stray = browser::is_repeat_click(&click) && takes_a_place;
                if !is_stray && game.peek(offer) == Offer::Ready {
                    press(game);
                }
            }
        >
            <Icon path=icon />
            {label}
        </button>
    }
}

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}

/// One button of a [`ButtonList`].
#[derive(Clone, PartialEq, Eq)]
pub struct Item {
    /// Read out in place of the two texts.
    pub name: String,
    pub text: String,
    pub detail: String,
    pub class: String,
    pub is_current: bool,
    /// What `press` is given.
    pub id: u64,
}

#[component]
pub fn ButtonList(
    game: Handle,
    class: &'static str,
    label: &'static str,
    items: ReadSignal<Vec<Item>>,
    press: fn(Handle, u64),
) -> impl IntoView {
    let draw = move |item: Item| {
        view! {
            <li>
                <button
                    type="button"
                    class=item.class
                    aria-label=item.name
                    aria-current=flag(item.is_current)
                    on:click=move |_| press(game, item.id)
                >
                    <b prop:textContent=item.text></b>
                    <small prop:textContent=item.detail></small>
                </button>
            </li>
        }
    };
    view! {
        <ol class=class aria-label=label>
            {move || items.get().into_iter().map(draw).collect_view()}
        </ol>
    }
}

#[component]
pub fn Select(
    game: Handle,
    id: &'static str,
    label: &'static str,
    names: Vec<(&'static str, &'static str)>,
    chosen: fn(&Session) -> usize,
    choose: fn(Handle, usize),
) -> impl IntoView {
    let first = game.peek(chosen);
    let values: Vec<&str> = names.iter().map(|name| name.0).collect();
    let options = names.into_iter().enumerate().map(|(index, (value, title))| {
        view! {
            <option value=value selected=index == first>
                {title}
            </option>
        }
    });
    let value = game.derive({
        let values = values.clone();
        move |session| values[chosen(session)].to_owned()
    });
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <select
                id=id
                autocomplete="off"
                disabled=game.derive(|session| !session.is_loaded())
                prop:value=value
                on:change=move |change| {
                    let value = event_target_value(&change);
                    values
                        .iter()
                        .position(|&known| known == value)
                        .into_iter()
                        .for_each(|index| choose(game, index));
                }
            >
                {options.collect_view()}
            </select>
        </div>
    }
}
