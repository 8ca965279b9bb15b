package luthier.agent;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import luthier.agent.bytecode.ComparedConstants;
import luthier.agent.bytecode.EnablingFields;
import luthier.agent.bytecode.WidgetTraits;
import luthier.agent.faults.Deadlocks;
import luthier.agent.faults.ThreadDumps;
import luthier.agent.footprint.Footprint;
import luthier.agent.jvm.Jacoco;
import luthier.agent.jvm.JvmDescription;
import luthier.agent.protocol.Action;
import luthier.agent.protocol.Aspect;
import luthier.agent.protocol.Channel;
import luthier.agent.protocol.Contents;
import luthier.agent.protocol.Json;
import luthier.agent.protocol.Message;
import luthier.agent.protocol.Portion;
import luthier.agent.protocol.Requests;
import luthier.agent.reach.ReachedCode;
import luthier.agent.settle.DelayedTasks;
import luthier.agent.settle.Settler;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.Pictures;
import luthier.agent.swing.Popups;
import luthier.agent.swing.drivers.Drivers;
import luthier.agent.swing.drivers.Gestures;
import luthier.agent.swing.drivers.MenuDriver;
import luthier.agent.swing.drivers.ReadBack;
import luthier.agent.swing.drivers.UserDrivers;
import luthier.agent.swing.input.Focus;
import luthier.agent.swing.input.InputVerifiers;
import luthier.agent.swing.input.WindowStates;
import luthier.agent.swing.read.Displays;
import luthier.agent.swing.read.Hits;
import luthier.agent.swing.read.Reader;
import luthier.agent.swing.read.ScreenAreas;
import luthier.agent.swing.read.SystemClipboard;
import luthier.agent.swing.record.Recorder;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;
import luthier.agent.warm.LaunchersWork;
import luthier.agent.warm.WarmJvm;

/** Hands each request to the package that does the work, and keeps what later requests refer to. */
final class RequestHandler implements Requests {
  private final Settler settler = new Settler();
  private final DelayedTasks delayedTasks = new DelayedTasks();
  private final Channel channel;
  private Snapshot latest;
  private ReadBack readBack = ReadBack.NOTHING;

  RequestHandler(Channel channel) {
    this.channel = channel;
  }

  @Override
  public List<String> settle(List<String> endlessWork) {
    List<String> newlyEndless = settler.settle(endlessWork);
    Deadlocks.report(channel);
    return newlyEndless;
  }

  @Override
  public void hurry() {
    settler.hurry();
    Deadlocks.report(channel);
  }

  @Override
  public List<String> passingControls() {
    return settler.passingControls.names();
  }

  @Override
  public void awaitControl(List<String> names) {
    settler.passingControls.await(names);
  }

  @Override
  public void markTasks() {
    delayedTasks.expectChange();
  }

  @Override
  public boolean awaitTasks() {
    return delayedTasks.await();
  }

  @Override
  public Json snapshot(Contents contents) {
    latest = EventThread.call(() -> Snapshot.take().with(contents));
    if (contents != Contents.NONE) {
      EventThread.run(() -> Displays.addTo(latest));
    }
    return latest.json();
  }

  @Override
  public void perform(int index, Action action, String value) {
    Node node = latest.node(index);
    prepareToUse(node, action);
    Drivers.perform(node, action, value);
    readBack = node.readBack;
  }

  @Override
  public void drop(int index, int onto, String place) {
    Node node = latest.node(index);
    prepareToUse(node, Action.DROP);
    Gestures.drop(node, latest.node(onto), place);
    readBack = node.readBack;
  }

  /**
   * Does what turning to a widget does for a person: menus close, and its window gets the focus.
   */
  private void prepareToUse(Node node, Action action) {
    settler.expectChange();
    EventThread.run(
        () -> {
          settler.passingControls.expectChange();
          node.requireReachable();
        });
    if (!node.inMenu) {
      EventThread.input(() -> Popups.dismissUnlessOf(node.widget));
      if (node.widget != node.window) {
        EventThread.input(() -> WindowStates.bringBack(node.window));
      }
      Focus.activate(node.window);
      boolean onlyPoints = action == Action.HOVER || action == Action.WHEEL;
      if (Drivers.of(node).takesFocus() && !onlyPoints) {
        InputVerifiers.takeFocusFor((Component) node.widget);
      }
    }
  }

  @Override
  public String readBack() {
    return readBack == ReadBack.NOTHING ? null : EventThread.call(readBack::instead);
  }

  @Override
  public void dismiss() {
    EventThread.input(Popups::dismiss);
  }

  @Override
  public void flick(List<Integer> menus) {
    MenuDriver.flickThrough(
        menus.stream().map(menu -> latest.node(menu)).collect(Collectors.toList()));
  }

  @Override
  public List<String> choices(int index) {
    Node node = latest.node(index);
    return EventThread.call(() -> Drivers.of(node).choices(node));
  }

  @Override
  public List<List<Integer>> areas() {
    return EventThread.call(() -> ScreenAreas.of(latest));
  }

  @Override
  public Json point(int index, int x, int y) {
    return EventThread.call(() -> Hits.at(latest, latest.node(index), new Point(x, y)));
  }

  @Override
  public Json traits(int index) {
    return EventThread.call(() -> WidgetTraits.of(latest.node(index).widget));
  }

  @Override
  public Json constants(int index) {
    return aboutTheCodeOf(index, ComparedConstants::of);
  }

  @Override
  public Json enabling(int index) {
    return aboutTheCodeOf(index, EnablingFields::of);
  }

  private Json aboutTheCodeOf(int index, Function<Component, Json> reader) {
    Object widget = latest.node(index).widget;
    boolean hasCode = widget instanceof Component;
    return hasCode ? EventThread.call(() -> reader.apply((Component) widget)) : new Json();
  }

  @Override
  public List<String> reached() {
    return ReachedCode.take();
  }

  @Override
  public List<List<String>> read(int index, Aspect aspect, Portion portion, String which) {
    Node node = latest.node(index);
    return EventThread.call(() -> Reader.read(node, aspect, portion, which));
  }

  @Override
  public List<List<String>> clipboard() {
    return SystemClipboard.read();
  }

  @Override
  public String call(String code, String classPath) {
    settler.expectChange();
    return EventThread.call(() -> TestCode.run(code, classPath));
  }

  @Override
  public void addDriver(String className, String classPath) {
    UserDrivers.add(className, classPath);
  }

  @Override
  public void record() {
    Recorder.start(channel, true);
  }

  @Override
  public void dumpCoverage() {
    Jacoco.dump();
  }

  @Override
  public Json recipe() {
    return LaunchersWork.addTo(JvmDescription.recipe());
  }

  @Override
  public void stop(boolean wholly) {
    latest = null;
    readBack = ReadBack.NOTHING;
    WarmJvm.stop(wholly);
  }

  @Override
  public void start() {
    settler.expectChange();
    Footprint.beginALaunch();
    WarmJvm.start();
  }

  @Override
  public void sendThreads() {
    channel.send(Message.THREADS, ThreadDumps.dump());
  }

  @Override
  public void sendPicture(Rectangle area) {
    EventQueue.invokeLater(() -> channel.send(Message.PICTURE, Pictures.of(area)));
  }

  @Override
  public void writeFootprint(boolean withAnInventory) {
    Footprint.write(withAnInventory);
    channel.send(Message.WRITTEN, true);
  }

  @Override
  public void done() {
    channel.noteDone();
  }
}
