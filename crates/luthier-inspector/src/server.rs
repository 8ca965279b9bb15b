//! The page, its news and its requests, over HTTP on the loopback address.

use std::convert::Infallible;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{self, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::sse::{Event, KeepAlive};
use axum::response::{Html, IntoResponse, Response, Sse};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use futures_util::StreamExt;
use luthier_report::Script;
use luthier_workflow::Failure;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::{mpsc, oneshot};

use crate::guard::Guard;
use crate::news::News;
use crate::requests::{Asked, Request};

/// Only a write shows that a page at the far end of a tunnel has gone.
const HEARTBEAT: Duration = Duration::from_secs(2);

const HEADERS: [(header::HeaderName, &str); 4] = [
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
];

pub struct Server {
    listener: TcpListener,
    shared: Arc<Shared>,
}

struct Shared {
    guard: Guard,
    news: News,
    requests: mpsc::UnboundedSender<Asked<Request>>,
}

impl Server {
    pub async fn listen(
        port: u16,
        news: News,
    ) -> Result<(Self, mpsc::UnboundedReceiver<Asked<Request>>), Failure> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|why| {
            Failure::Usage(format!(
                "cannot listen on port {port}: {why}; choose another with --port"
            ))
        })?;
        let guard =
            Guard::new().map_err(|why| Failure::Launch(format!("cannot make a token: {why}")))?;
        let (requests, inbox) = mpsc::unbounded_channel();
        Ok((Self { listener, shared: Arc::new(Shared { guard, news, requests }) }, inbox))
    }

    pub fn port(&self) -> u16 {
        self.listener.local_addr().map_or(0, |address| address.port())
    }

    pub fn url(&self) -> String {
        format!("http://{}:{}/?token={}", Ipv4Addr::LOCALHOST, self.port(), self.shared.guard.token)
    }

    pub async fn serve(self) {
        let routes = Router::new()
            .route(
                "/",
                get(async || {
                    Html(Script::Inspector.page("<noscript>This page needs JavaScript.</noscript>"))
                }),
            )
            .route("/news", get(news))
            .route("/do", post(request))
            .layer(middleware::from_fn_with_state(self.shared.clone(), guarded))
            .with_state(self.shared);
        // News would otherwise wait for the acknowledgement of the last.
        let listener = self.listener.tap_io(|connection| drop(connection.set_nodelay(true)));
        let _ = axum::serve(listener, routes).await;
    }
}

async fn guarded(
    State(shared): State<Arc<Shared>>,
    request: extract::Request,
    next: Next,
) -> Response {
    let mut response = match shared.guard.check(request.uri(), request.headers()) {
        Ok(()) => next.run(request).await,
        Err(why) => (StatusCode::FORBIDDEN, why).into_response(),
    };
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

async fn news(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let event = |(topic, json): (&str, Arc<str>)| {
        Ok::<_, Infallible>(Event::default().event(topic).data(&*json))
    };
    Sse::new(shared.news.follow().map(event)).keep_alive(KeepAlive::new().interval(HEARTBEAT))
}

async fn request(State(shared): State<Arc<Shared>>, Json(request): Json<Request>) -> Json<Value> {
    let (sender, answer) = oneshot::channel();
    let _ = shared.requests.send((request, sender));
    Json(match answer.await.unwrap_or_else(|_| Err("the app was closed meanwhile".into())) {
        Ok(value) => json!({ "answer": value }),
        Err(why) => json!({ "error": why }),
    })
}
