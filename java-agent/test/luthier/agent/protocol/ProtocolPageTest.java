package luthier.agent.protocol;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import luthier.agent.bytecode.WidgetTraits;
import luthier.agent.jvm.JvmDescription;
import luthier.agent.warm.LaunchersWork;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the agent to docs/protocol.md: it lacks nothing that is there, and has nothing more. */
class ProtocolPageTest {
  private static final int EXAMPLE = 1;
  private static final int REPLY = 2;

  private static List<String> words(WireName[] constants) {
    return Arrays.stream(constants).map(WireName::wireName).sorted().collect(Collectors.toList());
  }

  /** The keys of a JSON text, at any depth. */
  private static Set<String> keys(String json) {
    return Pattern.compile("[{,]\"(\\w+)\":")
        .matcher(json)
        .results()
        .map(key -> key.group(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  @Test
  void theRequestsAreThoseOfThePage() throws IOException {
    assertEquals(ProtocolPage.names("Requests"), words(Verb.values()));
  }

  @Test
  void theMessagesAreThoseOfThePage() throws IOException {
    assertEquals(ProtocolPage.names("Messages"), words(Message.values()));
  }

  @Test
  void theActionsAreThoseOfThePage() throws IOException {
    assertEquals(ProtocolPage.names("Actions"), words(Action.values()));
  }

  @Test
  void theAspectsAreThoseOfThePage() throws IOException {
    assertEquals(ProtocolPage.names("Aspects"), words(Aspect.values()));
  }

  @Test
  void theRolesAreThoseOfThePage() throws IOException {
    assertEquals(ProtocolPage.names("Roles"), words(Role.values()));
  }

  @Test
  void theFieldsOfANodeAreThoseOfThePage() throws IOException {
    assertEquals(ProtocolPage.names("Node fields"), words(NodeField.values()));
  }

  @Test
  void theFieldsOfAnInputAreThoseOfThePage() throws IOException {
    assertEquals(ProtocolPage.names("Input fields"), words(InputField.values()));
  }

  @Test
  void eachExampleParsesAsItsRequest() throws IOException {
    for (List<String> row : ProtocolPage.table("Requests")) {
      assertEquals(row.get(0), Request.parse(row.get(EXAMPLE)).verb.wireName());
    }
  }

  @Test
  void theExamplesAndADropReachEachMethodOfTheHandlerOnce() throws IOException {
    Stream<String> examples = ProtocolPage.table("Requests").stream().map(row -> row.get(EXAMPLE));
    Stream<String> reached =
        Stream.concat(examples, Stream.of("perform 1 drop 2"))
            .map(line -> RecordedCalls.of(line).split("\\[")[0]);
    Stream<String> methods =
        Arrays.stream(Requests.class.getMethods()).map(method -> method.getName());
    assertEquals(
        methods.sorted().collect(Collectors.toList()),
        reached.sorted().collect(Collectors.toList()));
  }

  @Test
  void onlyTheUrgentRequestsHaveNoReply() throws IOException {
    for (List<String> row : ProtocolPage.table("Requests")) {
      assertEquals(
          row.get(REPLY).isEmpty(), Request.parse(row.get(EXAMPLE)).verb.isUrgent(), row.get(0));
    }
  }

  @Test
  void helloAndTheRecipeHaveTheMembersOfTheirExamples(@TempDir File run) throws IOException {
    // A run folder that cannot be read counts as one with the launcher's files.
    LaunchersWork.note(new File(run, "missing"));
    Set<String> hello = keys(ProtocolPage.row("Messages", "hello").get(EXAMPLE));
    Set<String> recipe = keys(ProtocolPage.row("Requests", "recipe").get(REPLY));
    if (System.getProperty("java.vm.info").contains("sharing")) {
      recipe.add("shares_classes");
    } else {
      hello.remove("shares_classes");
    }
    assertEquals(hello, keys(Json.of(Map.of("hello", JvmDescription.hello()))));
    assertEquals(recipe, keys(Json.of(LaunchersWork.addTo(JvmDescription.recipe()))));
  }

  @Test
  void traitsHaveTheMembersOfTheirExample() throws IOException {
    JMenuItem item = new JMenuItem("Save");
    item.setAccelerator(KeyStroke.getKeyStroke("ctrl S"));
    assertEquals(
        keys(ProtocolPage.row("Requests", "traits").get(REPLY)),
        keys(Json.of(WidgetTraits.of(item))));
  }
}
