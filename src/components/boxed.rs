//! A view of any type, like Leptos's `AnyView` but without what this page never uses: asynchronous
//! hydration, and updating one view into another. `docs/performance.md` gives the bytes that this saves.

use leptos::attr::Attribute;
use leptos::attr::any_attribute::AnyAttribute;
use leptos::children::ToChildren;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::renderer::types::{Element, Node};
use leptos::tachys::view::{Position, PositionState};

pub(super) struct BoxedView(Box<dyn View>);

pub(super) trait Boxed {
    fn boxed(self) -> BoxedView;
}

impl<T: RenderHtml + 'static> Boxed for T {
    fn boxed(self) -> BoxedView {
        BoxedView(Box::new(self))
    }
}

/// A component's children.
pub(super) struct Content(pub Box<dyn Fn() -> BoxedView + Send + Sync>);

impl<F: Fn() -> V + Send + Sync + 'static, V: Boxed> ToChildren<F> for Content {
    fn to_children(build: F) -> Self {
        Self(Box::new(move || build().boxed()))
    }
}

impl Content {
    pub(super) fn view(&self) -> BoxedView {
        self.0()
    }
}

/// Views that are built afresh whenever a signal that `build` reads has changed.
pub(super) fn dynamic(build: Box<dyn Fn() -> Vec<BoxedView> + Send>) -> BoxedView {
    build.boxed()
}

/// Where in the server's HTML a view is to be found, or `None` to build it afresh.
type Place<'a> = Option<(&'a Cursor, &'a PositionState)>;

/// The server and the browser each compile only their own half.
trait View: Send {
    fn show(self: Box<Self>, place: Place<'_>) -> BoxedState;
    fn write(self: Box<Self>, html: &mut String, position: &mut Position);
}

impl<T: RenderHtml + 'static> View for T {
    fn show(self: Box<Self>, place: Place<'_>) -> BoxedState {
        if cfg!(feature = "ssr") {
            unreachable!("the server has no DOM");
        }
        BoxedState(Box::new(match place {
            Some((cursor, position)) => self.hydrate::<true>(cursor, position),
            None => self.build(),
        }))
    }

    fn write(self: Box<Self>, html: &mut String, position: &mut Position) {
        if cfg!(feature = "ssr") {
            self.to_html_with_buf(html, position, true, false, Vec::new());
        }
    }
}

pub(super) struct BoxedState(Box<dyn State>);

trait State {
    fn attach(&mut self, parent: &Element, marker: Option<&Node>);
    fn detach(&mut self);
    fn precede_with(&self, other: &mut dyn Mountable) -> bool;
}

impl<T: Mountable> State for T {
    fn attach(&mut self, parent: &Element, marker: Option<&Node>) {
        self.mount(parent, marker);
    }

    fn detach(&mut self) {
        self.unmount();
    }

    fn precede_with(&self, other: &mut dyn Mountable) -> bool {
        self.insert_before_this(other)
    }
}

impl Mountable for BoxedState {
    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.0.attach(parent, marker);
    }

    fn unmount(&mut self) {
        self.0.detach();
    }

    fn insert_before_this(&self, other: &mut dyn Mountable) -> bool {
        self.0.precede_with(other)
    }

    /// Leptos asks for these only to spread attributes over a component.
    fn elements(&self) -> Vec<Element> {
        Vec::new()
    }
}

impl Render for BoxedView {
    type State = BoxedState;

    fn build(self) -> BoxedState {
        self.0.show(None)
    }

    fn rebuild(self, state: &mut BoxedState) {
        let mut new = self.0.show(None);
        state.insert_before_this(&mut new);
        std::mem::replace(state, new).unmount();
    }
}

impl AddAnyAttr for BoxedView {
    type Output<A: Attribute> = Self;

    fn add_any_attr<A: Attribute>(self, _: A) -> Self {
        self
    }
}

impl RenderHtml for BoxedView {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        html: &mut String,
        position: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
        self.0.write(html, position);
    }

    fn hydrate<const FROM_SERVER: bool>(self, cursor: &Cursor, position: &PositionState) -> BoxedState {
        self.0.show(Some((cursor, position)))
    }

    fn into_owned(self) -> Self {
        self
    }
}
