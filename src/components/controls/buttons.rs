//! A group of buttons and links that follows a list.

use leptos::prelude::*;

use super::flag;
use super::item::{ButtonState, Item};
use crate::browser;
use crate::components::boxed::{Boxed, BoxedView, dynamic};
use crate::state::action::Action;
use crate::state::route::Route;

#[component]
pub(crate) fn Buttons(
    class: &'static str,
    /// Names the group for a screen reader.
    #[prop(optional, into)]
    label: Option<String>,
    items: Memo<Vec<Item>>,
    on_press: Callback<Action>,
) -> impl IntoView {
    // `<For>` would cost 2% of the wasm. The controls stay until the list's ids change, and the focus
    // then finds its way back by `data-id`.
    let ids = Memo::new(move |_| {
        items.with(|items| items.iter().map(|item| format!("{} ", item.id)).collect::<String>())
    });
    let controls = move || {
        drop(ids.read());
        items.get_untracked().into_iter().map(|first| control(first, items, on_press)).collect()
    };
    view! {
        <div class=class role=label.is_some().then_some("group") aria-label=label>
            {dynamic(Box::new(controls))}
        </div>
    }
    .boxed()
}

fn control(first: Item, items: Memo<Vec<Item>>, on_press: Callback<Action>) -> BoxedView {
    let (id, is_link) = (first.id.to_string(), first.is_link);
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
            on_press.run(item.action.clone());
        }
    };
    if is_link {
        let href = text(|item| match &item.action {
            Action::Go(route) if *route != Route::Play => route.fragment(),
            _ => "./".to_owned(),
        });
        return view! {
            <a
                data-id=id
                href=href
                class=class
                aria-label=name
                aria-current=current
                on:click=press
                inner_html=text(Item::content)
            ></a>
        }
        .boxed();
    }
    view! {
        <button
            type="button"
            data-id=id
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
