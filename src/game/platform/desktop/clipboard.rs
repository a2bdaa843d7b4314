//! Copies text to the system's clipboard, and reads text from it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;

use crate::game::platform::ExternalInput;

/// The connection that text is copied through. It opens at the first copy and then stays open,
/// because on X11 copied text is lost when its connection closes.
#[derive(Resource, Default)]
struct ClipboardWriter(Option<arboard::Clipboard>);

impl ClipboardWriter {
    fn set_text(&mut self, text: &str) -> Result<(), arboard::Error> {
        let connection = match &mut self.0 {
            Some(connection) => connection,
            None => self.0.insert(arboard::Clipboard::new()?),
        };
        connection.set_text(text)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClipboardWriter>();
}

/// The system's clipboard. An app without a window has none.
#[derive(SystemParam)]
pub(crate) struct Clipboard<'w> {
    /// Copying uses arboard directly, because bevy_egui does not report a failure.
    writer: Option<ResMut<'w, ClipboardWriter>>,
    /// Pasting uses bevy_egui, which can read the clipboard under every Wayland compositor.
    reader: Option<ResMut<'w, EguiClipboard>>,
    outcomes: MessageWriter<'w, ExternalInput>,
}

impl Clipboard<'_> {
    /// Copies `text`. The player then sees `success_notice`, or a warning if the copy failed.
    pub fn copy(&mut self, text: &str, success_notice: &str) {
        let result = match &mut self.writer {
            Some(writer) => writer.set_text(text),
            None => Err(arboard::Error::ClipboardNotSupported),
        };
        self.outcomes.write(match result {
            Ok(()) => ExternalInput::Succeeded(success_notice.into()),
            Err(_) => ExternalInput::Failed(tr!("copy-failed")),
        });
    }

    /// Returns the clipboard's text, which is empty if there is none. Only a browser returns
    /// `None`, because it delivers the text later.
    pub fn request_text(&mut self) -> Option<String> {
        let text = self.reader.as_mut().and_then(|reader| reader.get_text());
        Some(text.unwrap_or_default())
    }
}
