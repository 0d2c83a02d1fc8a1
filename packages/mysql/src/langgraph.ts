export * from "@threadkeep/langgraph";
