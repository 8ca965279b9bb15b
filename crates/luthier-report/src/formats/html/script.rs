//! The two pages' scripts and their style, which `scripts/build-web` makes from `web/src`.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

const STYLE: &str = include_str!("../../../../../web/dist/style.css");

#[derive(Clone, Copy)]
pub enum Script {
    Report,
    Inspector,
}

impl Script {
    /// A whole page, in which no other script runs and which loads nothing from elsewhere.
    /// `body` is HTML.
    pub fn page(self, body: &str) -> String {
        let (code, server) = match self {
            Self::Report => (include_str!("../../../../../web/dist/report.js"), "'none'"),
            Self::Inspector => (include_str!("../../../../../web/dist/inspector.js"), "'self'"),
        };
        let digest = BASE64_STANDARD.encode(Sha256::digest(code));
        let policy = format!(
            "default-src 'none'; img-src data:; style-src 'unsafe-inline'; \
             script-src 'sha256-{digest}'; connect-src {server}; base-uri 'none'; form-action 'none'"
        );
        format!(
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<link rel="icon" href="data:,">
<title>Luthier</title>
<style>{STYLE}</style>
</head>
<body>
{body}
<script type="module">{code}</script>
</body>
</html>
"#
        )
    }
}
