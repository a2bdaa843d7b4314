//! Any bytes, in a text file.

use std::sync::Arc;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};

/// A file's contents or name. It is stored as text where it is text, so that people can read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Encoded", try_from = "Encoded")]
pub(crate) struct StoredBytes(pub Arc<[u8]>);

#[derive(Serialize, Deserialize)]
enum Encoded {
    Text(String),
    Base64(String),
}

impl From<StoredBytes> for Encoded {
    fn from(StoredBytes(bytes): StoredBytes) -> Self {
        match str::from_utf8(&bytes) {
            Ok(text) if !text.contains('\0') => Self::Text(text.into()),
            _ => Self::Base64(STANDARD.encode(&bytes)),
        }
    }
}

impl TryFrom<Encoded> for StoredBytes {
    type Error = base64::DecodeError;

    fn try_from(encoded: Encoded) -> Result<Self, Self::Error> {
        match encoded {
            Encoded::Text(text) => Ok(Self(text.as_bytes().into())),
            Encoded::Base64(text) => STANDARD.decode(text).map(|bytes| Self(bytes.into())),
        }
    }
}
