//! The app, as the adapters know it.

use crate::machine::action::Action;
use crate::machine::event::DeviceEvent;
use crate::model::game::tree::TreeStep;

pub(crate) trait AppPort: Copy + 'static {
    /// Passes on what the player has done.
    fn act(self, action: Action);

    /// Passes on what has happened on the device.
    fn report(self, event: DeviceEvent);
    fn shows_a_board(self) -> bool;
    /// Whether the keys 1 to 7 drop discs.
    fn takes_digits(self) -> bool;
    /// Whether the key for this step should go through moves, rather than move the focus.
    fn takes_step(self, step: TreeStep) -> bool;
    /// Whether a second tap straight after a drop would drop another disc.
    fn awaits_second_tap(self) -> bool;
}
