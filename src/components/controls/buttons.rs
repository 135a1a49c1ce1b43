//! A group of buttons and links that follows a list.

use leptos::prelude::*;

use super::flag;
use crate::browser;
use crate::components::boxed::Boxed;
use crate::state::action::Action;
use crate::state::route::Route;
use crate::text::{Key, escape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ButtonState {
    #[default]
    Ready,
    /// It does nothing just now, but stays in the tab order so that the focus is not lost.
    Idle,
    Toggle(bool),
    /// The one of its list that is on show.
    Current,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    /// An item keeps its element, and so the focus, for as long as it keeps this.
    pub id: u64,
    pub text: String,
    pub detail: String,
    /// Read out in place of the two texts, if it is not empty.
    pub name: String,
    pub class: String,
    pub icon: &'static str,
    pub state: ButtonState,
    pub action: Action,
    pub is_link: bool,
}

impl Item {
    pub(crate) fn new(id: u64, text: String, action: Action) -> Self {
        let (detail, name, class) = Default::default();
        Self { id, text, detail, name, class, icon: "", state: ButtonState::Ready, action, is_link: false }
    }

    pub(crate) fn button(label: Key, action: Action) -> Self {
        Self::new(label.id(), label.text(), action)
    }

    pub(crate) fn link(id: u64, text: String, route: Route) -> Self {
        Self { is_link: true, ..Self::new(id, text, Action::Go(route)) }
    }

    pub(crate) fn class(self, class: &str) -> Self {
        Self { class: class.to_owned(), ..self }
    }

    /// The one next step that stands out.
    pub(crate) fn primary(self) -> Self {
        self.class("primary")
    }

    pub(crate) fn icon(self, icon: &'static str) -> Self {
        Self { icon, ..self }
    }

    pub(crate) fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub(crate) fn ready_if(self, is_ready: bool) -> Self {
        if is_ready { self } else { Self { state: ButtonState::Idle, ..self } }
    }

    pub(crate) fn toggled(self, is_on: bool) -> Self {
        Self { state: ButtonState::Toggle(is_on), ..self }
    }

    pub(crate) fn current_if(self, is_current: bool) -> Self {
        if is_current { Self { state: ButtonState::Current, ..self } } else { self }
    }

    fn content(&self) -> String {
        let icon = if self.icon.is_empty() {
            String::new()
        } else {
            format!("<svg viewBox=\"0 0 24 24\" aria-hidden=\"true\"><path d=\"{}\"/></svg>", self.icon)
        };
        let detail = if self.detail.is_empty() {
            String::new()
        } else {
            format!(" <small>{}</small>", escape(&self.detail))
        };
        format!("{icon}<span>{}</span>{detail}", escape(&self.text))
    }
}

#[component]
pub(crate) fn Buttons(
    class: &'static str,
    /// Names the group for a screen reader.
    #[prop(optional, into)]
    label: Option<String>,
    items: Memo<Vec<Item>>,
    on_press: Callback<Action>,
) -> impl IntoView {
    view! {
        <div class=class role=label.is_some().then_some("group") aria-label=label>
            <For each=move || items.get() key=|item| item.id let(first)>
                <Control first items on_press />
            </For>
        </div>
    }
    .boxed()
}

#[component]
fn Control(first: Item, items: Memo<Vec<Item>>, on_press: Callback<Action>) -> impl IntoView {
    let is_link = first.is_link;
    let item = Memo::new(move |_| {
        items.with(|items| items.iter().find(|item| item.id == first.id).unwrap_or(&first).clone())
    });
    let text = move |read: fn(&Item) -> String| move || item.with(read);
    let attribute = move |read: fn(&Item) -> Option<String>| move || item.with(read);
    let class = text(|item| item.class.clone());
    let name = attribute(|item| Some(item.name.clone()).filter(|name| !name.is_empty()));
    let current = attribute(|item| flag(item.state == ButtonState::Current).map(Into::into));
    let press = move |click: leptos::ev::MouseEvent| {
        let Some(item) = item.try_get_untracked() else { return };
        if item.state != ButtonState::Idle && (!is_link || browser::is_plain_click(&click)) {
            click.prevent_default();
            on_press.run(item.action);
        }
    };
    if is_link {
        let href = text(|item| match &item.action {
            Action::Go(route) if *route != Route::Play => route.fragment(),
            _ => "./".to_owned(),
        });
        return view! { <a href=href class=class aria-label=name aria-current=current on:click=press inner_html=text(Item::content)></a> }.boxed();
    }
    view! {
        <button
            type="button"
            class=class
            aria-label=name
            aria-current=current
            aria-disabled=attribute(|item| flag(item.state == ButtonState::Idle).map(Into::into))
            aria-pressed=attribute(|item| if let ButtonState::Toggle(is_on) = item.state { Some(is_on.to_string()) } else { None })
            on:click=press
            inner_html=text(Item::content)
        ></button>
    }
    .boxed()
}
