//! Answers the requests of one Java test.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use luthier_drive::{Extent, Stop};
use luthier_jvm::JvmLauncher;
use luthier_model::Test;
use luthier_workflow::Failure;
use luthier_workflow::live::{Handle, Setback, explain};
use tokio::sync::mpsc::UnboundedReceiver;

use super::Server;
use super::messages::{AppRequest, Reply};

type App<'h, 'a> = Handle<'h, 'a, JvmLauncher>;

impl Server<'_> {
    /// The last request is answered once the app is closed, so the next test finds nothing of it.
    pub(super) async fn run_app(
        &self,
        launch_id: u64,
        test: Result<Test, String>,
        mut inbox: UnboundedReceiver<(u64, AppRequest)>,
        stop: Stop,
    ) {
        let _room = stop.unless_requested(self.room.acquire()).await;
        let mut unanswered = launch_id;
        let work = async |app: &mut App<'_, '_>| {
            let mut reply = Reply::default().with("home", app.home().unwrap_or_default().display());
            loop {
                reply.send(unanswered);
                let Some((id, request)) = inbox.recv().await else { return Reply::default() };
                unanswered = id;
                let is_last = matches!(request, AppRequest::Finish | AppRequest::Abandon);
                reply = match self.answer(app, request).await {
                    Ok(reply) => reply,
                    Err(Setback::Usage(why)) => Reply::error(why),
                    Err(Setback::Failed(result)) => {
                        let message =
                            explain(&result, app.last_picture().await.as_deref(), &self.output);
                        Reply::default().failed(&result, message)
                    }
                };
                if is_last {
                    return reply;
                }
            }
        };
        let ended = match test {
            Ok(test) => self.bench.open(test, &stop, work).await,
            Err(why) => Err(Failure::Usage(why)),
        };
        Reply::from(ended).send(unanswered);
        inbox.close();
        while let Some((id, _)) = inbox.recv().await {
            Reply::error("the app is not running").send(id);
        }
    }

    async fn answer(&self, app: &mut App<'_, '_>, request: AppRequest) -> Result<Reply, Setback> {
        let reply = Reply::default();
        Ok(match request {
            AppRequest::Follow { line, source } => {
                let reaction = app.follow_call(line, source).await?;
                let reply = reply.with("text", reaction.text.unwrap_or_default());
                match reaction.refusal {
                    Some(refusal) => {
                        reply.with("warning", format_args!("{}: {}", refusal.event, refusal.remark))
                    }
                    None => reply,
                }
            }
            AppRequest::Look => {
                reply.with("text", app.look(Extent::InReach).await?.lines().join("\n"))
            }
            AppRequest::Picture => reply.with("png", BASE64_STANDARD.encode(app.picture().await?)),
            AppRequest::Call { code, class_path } => {
                reply.with("text", app.call(&code, &class_path).await?)
            }
            AppRequest::Finish => {
                app.finish().await?;
                match app.keep_steps(&self.output) {
                    Ok(()) => reply,
                    Err(why) => reply.with("warning", why),
                }
            }
            AppRequest::Abandon => reply,
        })
    }
}
