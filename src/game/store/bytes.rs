//! Stores any bytes in a saved document, which is a text file.

use std::sync::Arc;

use base64::{DecodeError, Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};

/// A file's contents or name. Bytes that are text are saved as text, so that people can read them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "EncodedBytes", try_from = "EncodedBytes")]
pub(crate) struct StoredBytes(pub Arc<[u8]>);

/// The form that [`StoredBytes`] have in the file.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Encoded")]
enum EncodedBytes {
    Text(String),
    Base64(String),
}

impl From<StoredBytes> for EncodedBytes {
    fn from(StoredBytes(bytes): StoredBytes) -> Self {
        match str::from_utf8(&bytes) {
            Ok(text) if !text.contains('\0') => Self::Text(text.into()),
            _ => Self::Base64(STANDARD.encode(&bytes)),
        }
    }
}

impl TryFrom<EncodedBytes> for StoredBytes {
    type Error = DecodeError;

    fn try_from(encoded: EncodedBytes) -> Result<Self, DecodeError> {
        let bytes = match encoded {
            EncodedBytes::Text(text) => text.into_bytes(),
            EncodedBytes::Base64(text) => STANDARD.decode(text)?,
        };
        Ok(Self(bytes.into()))
    }
}
