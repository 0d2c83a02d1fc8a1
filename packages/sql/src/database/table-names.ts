import {
  type KyselyPlugin,
  OperationNodeTransformer,
  type PluginTransformQueryArgs,
  type PluginTransformResultArgs,
  type QueryResult,
  type RootOperationNode,
  TableNode,
  type UnknownRow,
} from "kysely";
import { TABLES } from "../schema/tables.js";

/** Where the tables are. */
export interface TableNames {
  readonly prefix: string;
  readonly schema?: string | undefined;
}

/** Gives the logical tables their prefix and schema wherever a query names them. Aliases are left alone. */
export class TableNamesPlugin extends OperationNodeTransformer implements KyselyPlugin {
  readonly #names: TableNames;

  constructor(names: TableNames) {
    super();
    this.#names = names;
  }

  transformQuery({ node }: PluginTransformQueryArgs): RootOperationNode {
    return this.transformNode(node);
  }

  async transformResult({ result }: PluginTransformResultArgs): Promise<QueryResult<UnknownRow>> {
    return result;
  }

  protected override transformTable(node: TableNode): TableNode {
    const { name } = node.table.identifier;
    if (!Object.hasOwn(TABLES, name)) return node;
    const { prefix, schema } = this.#names;
    return schema === undefined ? TableNode.create(prefix + name) : TableNode.createWithSchema(schema, prefix + name);
  }
}
