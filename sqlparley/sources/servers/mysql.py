"""MySQL and MariaDB."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from threading import Event
from typing import Any, ClassVar

from sqlparley.core.errors import ReadOnlyError
from sqlparley.sources.engine import Session
from sqlparley.sources.qualified import spell_out
from sqlparley.sources.servers.server import ServerSource

_OWN_SCHEMAS = "table_schema NOT IN ('mysql', 'sys', 'information_schema', 'performance_schema')"
_DISCONNECTED = (0, 1927, 2006, 2013)


class MySQLSource(ServerSource):
    dialect = "mysql"
    driver = "mysql+pymysql"
    extra = "mysql"
    connect_args: ClassVar[dict[str, Any]] = {"connect_timeout": 10, "charset": "utf8mb4"}
    forbidden_functions = ("load_file", "get_lock", "sys_exec", "sys_eval")
    # DISTINCT has each listing read once; joined directly, the server would list the tables again for every column.
    columns_sql = f"""
        SELECT c.table_schema, c.table_name, IF(t.table_type = 'VIEW', '', t.table_comment), v.view_definition,
               c.column_name, c.column_type, c.column_comment
        FROM information_schema.columns AS c
        JOIN (SELECT DISTINCT table_schema, table_name, table_type, table_comment
              FROM information_schema.tables WHERE {_OWN_SCHEMAS}) AS t USING (table_schema, table_name)
        LEFT JOIN (SELECT DISTINCT table_schema, table_name, view_definition
                   FROM information_schema.views WHERE {_OWN_SCHEMAS}) AS v USING (table_schema, table_name)
        WHERE c.{_OWN_SCHEMAS}
        ORDER BY 1, 2, c.ordinal_position
    """
    keys_sql = f"""
        SELECT table_schema, table_name, constraint_name, column_name,
               referenced_table_schema, referenced_table_name, referenced_column_name
        FROM information_schema.key_column_usage
        WHERE (constraint_name = 'PRIMARY' OR referenced_table_name IS NOT NULL) AND {_OWN_SCHEMAS}
        ORDER BY 1, 2, 3, ordinal_position
    """

    def require_a_query(self, sql: str) -> None:
        if "/*!" in sql or "/*M!" in sql:  # a comment to our parser, but code to the server
            raise ReadOnlyError
        super().require_a_query(sql)

    def validate(self, sql: str) -> None:
        """As a subquery, two columns of one name would be refused."""
        sql = spell_out(sql, self.tables, self.dialect)
        with self._watched(sql, 5, Event()) as cursor:
            cursor.execute("PREPARE checked FROM %s", [sql])

    @contextmanager
    def begin(self, connection: Any) -> Iterator[Session]:
        from pymysql import MySQLError

        from sqlparley.sources.servers.mysql_cursor import Cursor

        def cancel() -> None:
            with closing(self._engine.raw_connection()) as other:
                other.cursor().execute(f"KILL QUERY {connection.thread_id():d}")

        # By default MariaDB ends a recursion after 1,000 rows, and GROUP_CONCAT after 1 MB, with no error.
        depth = "max_recursive_iterations" if "MariaDB" in connection.server_version else "cte_max_recursion_depth"
        cursor = connection.cursor(Cursor)
        cursor.execute(f"SET {depth} = 4294967295, group_concat_max_len = 100000000, div_precision_increment = 12")
        cursor.execute("SET SESSION TRANSACTION READ ONLY")
        cursor.execute("START TRANSACTION READ ONLY")
        try:
            yield Session(cursor, cancel)
        except GeneratorExit:  # closing the cursor would otherwise read every remaining row
            cancel()
            raise
        finally:
            with suppress(MySQLError):  # a cancelled query fails once more here
                cursor.close()

    def is_lost(self, connection: Any, error: Exception) -> bool:
        return not connection.open or (bool(error.args) and error.args[0] in _DISCONNECTED)
