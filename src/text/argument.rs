//! What can be filled into a message.

use fluent_bundle::FluentValue;
use four_engine::{Cell, Column, Level, Row};

/// A count picks a plural form. All else is text, so a study named `007` keeps its zeros.
pub(crate) trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! counts {
    ($($count:ty),*) => {$(
        impl Argument for $count {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}
counts!(u8, u16, u32, usize);

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl Argument for $text {
            fn value(&self) -> FluentValue<'_> {
                self.to_string().into()
            }
        }
    )*};
}
texts!(str, String, Cell, Column, Level, Row);

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}
