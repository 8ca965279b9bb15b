//! Lets in only the page that was opened with the URL which Luthier printed.
//!
//! Other users of the machine lack the token. A site in the user's browser has a foreign origin, or,
//! if it has pointed its own name at this machine, a foreign host.

use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use constant_time_eq::constant_time_eq;

const OWN_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

pub struct Guard {
    pub token: String,
}

impl Guard {
    pub fn new() -> Result<Self, getrandom::Error> {
        let mut bytes = [0; 24];
        getrandom::fill(&mut bytes)?;
        Ok(Self { token: BASE64_URL_SAFE_NO_PAD.encode(bytes) })
    }

    /// Says why a request is refused. Any port will do, as a tunnel may begin at another.
    pub fn check(&self, uri: &Uri, headers: &HeaderMap) -> Result<(), &'static str> {
        let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        let is_ours =
            |it: Authority| OWN_NAMES.iter().any(|own| it.host().eq_ignore_ascii_case(own));
        if !host.parse().is_ok_and(is_ours) {
            return Err("Luthier answers only as 127.0.0.1 or localhost.");
        }
        if headers.get_all(ORIGIN).iter().any(|origin| *origin != format!("http://{host}")) {
            return Err("Luthier answers only its own page.");
        }
        let given =
            uri.query().unwrap_or_default().split('&').find_map(|it| it.strip_prefix("token="));
        if !constant_time_eq(given.unwrap_or_default().as_bytes(), self.token.as_bytes()) {
            return Err("Open the whole address that `luthier open` has printed, with its token.");
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_the_token_a_local_host_and_no_foreign_origin() {
        let guard = Guard { token: "right".into() };
        let lets_in = |uri: &str, host: &str, origin: Option<&str>| {
            let mut headers = HeaderMap::from_iter([(HOST, host.parse().unwrap())]);
            headers.extend(origin.map(|origin| (ORIGIN, origin.parse().unwrap())));
            guard.check(&uri.parse().unwrap(), &headers).is_ok()
        };
        assert!(lets_in("/?token=right", "127.0.0.1:7000", None));
        assert!(lets_in("/do?token=right", "localhost:9", Some("http://localhost:9")));
        for uri in ["/", "/?token=", "/?token=righ", "/?token=right2", "/?xtoken=right"] {
            assert!(!lets_in(uri, "127.0.0.1:7000", None), "{uri}");
        }
        for host in ["", "shop.example:7000", "localhost.example", "127.0.0.1.example:7000"] {
            assert!(!lets_in("/?token=right", host, None), "{host}");
        }
        for origin in ["null", "http://shop.example", "http://127.0.0.1:7001"] {
            assert!(!lets_in("/?token=right", "127.0.0.1:7000", Some(origin)), "{origin}");
        }
    }
}
