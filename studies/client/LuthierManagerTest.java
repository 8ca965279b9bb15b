import luthier.junit.App;
import luthier.junit.LuthierTest;
import org.hsqldb.util.DatabaseManagerSwing;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Twenty tests of HSQLDB's database manager. AssertjManagerTest has the same. */
@LuthierTest(
    main = DatabaseManagerSwing.class,
    args = {"--url", "jdbc:hsqldb:mem:shop"})
class LuthierManagerTest {
  private App app;

  @BeforeEach
  void start(App fresh) {
    app = fresh;
  }

  private void sql(String text) {
    app.type("main > Text", text);
    app.click("main > Execute SQL");
  }

  @Test
  void showsAValue() {
    sql("values 7");
    app.expect("main > Table").cell("#1 | #1").text("7");
  }

  @Test
  void addsNumbers() {
    sql("values 2 + 3");
    app.expect("main > Table").cell("#1 | #1").text("5");
  }

  @Test
  void showsAText() {
    sql("values 'mill'");
    app.expect("main > Table").cell("#1 | #1").text("mill");
  }

  @Test
  void showsSeveralRows() {
    sql("values (1), (2), (3)");
    app.expect("main > Table").rows(3);
  }

  @Test
  void showsSeveralColumns() {
    sql("values (1, 2)");
    app.expect("main > Table").cell("#1 | #2").text("2");
  }

  @Test
  void countsAnEmptyTable() {
    sql("create table t (n int)");
    sql("select count(*) from t");
    app.expect("main > Table").cell("#1 | #1").text("0");
  }

  @Test
  void countsAnInsert() {
    sql("create table t (n int)");
    sql("insert into t values 1, 2");
    app.expect("main > Table").cell("#1 | #1").text("2");
  }

  @Test
  void updatesARow() {
    sql("create table t (n int)");
    sql("insert into t values 1");
    sql("update t set n = 4");
    sql("table t");
    app.expect("main > Table").cell("#1 | #1").text("4");
  }

  @Test
  void rollsBack() {
    sql("create table t (n int)");
    app.click("main > Options > Autocommit mode");
    sql("insert into t values 1");
    sql("rollback");
    sql("select count(*) from t");
    app.expect("main > Table").cell("#1 | #1").text("0");
  }

  @Test
  void sortsByAColumn() {
    sql("values (3), (1), (2)");
    app.sort("main > Table", "C1");
    app.expect("main > Table").cell("#1 | #1").text("1");
  }

  @Test
  void selectsARow() {
    sql("values (3), (1), (2)");
    app.select("main > Table", "#2");
    app.expect("main > Table").selectedRows(2);
  }

  @Test
  void clearsTheCommand() {
    sql("values 1");
    app.click("main > Clear SQL");
    app.expect("main > Text").text("");
  }

  @Test
  void hasNothingToExecuteAtFirst() {
    app.expect("main > Execute SQL").disabled();
  }

  @Test
  void offersASelect() {
    app.click("main > Command > SELECT");
    app.expect("main > Text #1").matches("SELECT");
  }

  @Test
  void offersAnInsert() {
    app.click("main > Command > INSERT");
    app.expect("main > Text #1").matches("INSERT INTO");
  }

  @Test
  void offersANewTable() {
    app.click("main > Command > CREATE TABLE");
    app.expect("main > Text #1").matches("CREATE TABLE");
  }

  @Test
  void turnsAutocommitOff() {
    app.click("main > Options > Autocommit mode");
    app.expect("main > Options > Autocommit mode").notSelected();
  }

  @Test
  void showsRowCounts() {
    app.click("main > View > Show row counts");
    app.expect("main > View > Show row counts").selected();
  }

  @Test
  void tellsOfItself() {
    app.click("main > Help > About");
    app.expect("About").title("About");
  }

  @Test
  void asksWhereToConnect() {
    app.click("main > File > Connect...");
    app.expect("Connect > Ok").enabled();
  }
}
