package dev.labarcade.support;

/** Acts as a teacher who has signed in and created a class. */
public record Teacher(Visitor browser, String classPath) {

    public static final String KEY = "a key for the tests alone";

    public static Teacher withClass(Visitor browser, String name) {
        return withClass(browser, KEY, name);
    }

    /** Signs in with the installation's key, to work with an existing class. */
    public static Teacher signedIn(Visitor browser, String classPath) {
        browser.follow(browser.post("/teacher/login", "key", KEY));
        return new Teacher(browser, classPath);
    }

    public static Teacher withClass(Visitor browser, String key, String name) {
        browser.follow(browser.post("/teacher/login", "key", key));
        return new Teacher(
                browser, browser.post("/teacher/classes", "name", name).header("Location"));
    }

    public String code() {
        return classPath.substring(classPath.lastIndexOf('/') + 1);
    }

    public Reply table() {
        return browser.get(classPath);
    }

    /** Posts a form to a path below the class's page, expects a redirect, and returns the page that it leads to. */
    public Reply act(String action, String... fields) {
        return browser.follow(browser.post(classPath + action, fields));
    }

    /** Closes every open activity with its button on the class page. */
    public void closeActivities() {
        for (String action :
                table().html().select("#activities [formaction$=/close]").eachAttr("formaction")) {
            browser.follow(browser.post(action));
        }
    }

    /** Closes every open activity, and then sets a new activity with the given form fields. */
    public void replaceActivity(String... fields) {
        closeActivities();
        act("/activities", fields);
    }

    /** Has a student join, and returns the page of their seat. */
    public Reply seat(Visitor student) {
        return student.follow(student.post("/join/" + code()));
    }

    /** Returns the path of the teacher's page for the student with this alias. */
    public String pageOf(String alias) {
        return table().attribute("tbody th a:containsOwn(" + alias + ")", "href");
    }
}
