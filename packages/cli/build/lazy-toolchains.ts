import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import ts from 'typescript';

/**
 * Turns each field of a toolchain that holds regular expressions into a getter. There are hundreds,
 * V8 parses each as it is made, and a call that is about to run needs almost none of them.
 */
export const lazyToolchains: Plugin = {
  name: 'lazy-toolchains',
  setup(esbuild) {
    esbuild.onLoad({ filter: /[\\/]toolchains[\\/][^\\/]+\.ts$/ }, ({ path }) => {
      let contents = readFileSync(path, 'utf8');
      const file = ts.createSourceFile(path, contents, ts.ScriptTarget.Latest, true);
      for (const field of fieldsOf(file).filter(holdsExpression).reverse()) {
        const getter = `get ${field.name.getText()}() { return ${field.initializer.getText()}; }`;
        contents = contents.slice(0, field.getStart()) + getter + contents.slice(field.end);
      }
      return { contents, loader: 'ts' };
    });
  },
};

function fieldsOf(file: ts.SourceFile): ts.PropertyAssignment[] {
  return file.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations])
    .filter(({ type }) => type?.getText() === 'Toolchain')
    .flatMap(({ initializer }) =>
      initializer && ts.isObjectLiteralExpression(initializer) ? [...initializer.properties] : [],
    )
    .filter(ts.isPropertyAssignment);
}

function holdsExpression(node: ts.Node): boolean {
  return ts.isRegularExpressionLiteral(node) || Boolean(node.forEachChild(holdsExpression));
}
