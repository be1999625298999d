CREATE TABLE cook (id int PRIMARY KEY, name text, hometown text, followers int);
CREATE TABLE recipe (id int PRIMARY KEY, name text, cuisine text, meal text, prep_minutes int, cook_minutes int, servings int, calories int, author_id int REFERENCES cook(id));
CREATE TABLE ingredient (id int PRIMARY KEY, name text, category text, price_per_kg real, is_allergen text);
CREATE TABLE recipe_ingredient (recipe_id int REFERENCES recipe(id), ingredient_id int REFERENCES ingredient(id), grams int, optional text);
INSERT INTO cook VALUES (1,'Nadia Ferro','Selby Bay',48000),(2,'Arun Pike','Kestle',5200),(3,'Molly Quince','Selby Bay',900);
INSERT INTO recipe VALUES (1,'Green Risotto','Italian','Dinner',15,30,4,520,1),(2,'Almond Cake','Italian','Dessert',20,45,10,410,1),(3,'Red Dal','Indian','Dinner',10,35,6,330,2),(4,'Masala Eggs','Indian','Breakfast',5,8,2,280,2);
INSERT INTO ingredient VALUES (1,'Rice','Grain',3.2,'F'),(2,'Butter','Dairy',9,'T'),(3,'Almond','Nut',16,'T'),(4,'Garlic','Vegetable',7,'F'),(5,'Saffron','Spice',6000,'F'),(6,'Onion','Vegetable',1.1,'F');
INSERT INTO recipe_ingredient VALUES (1,1,320,'F'),(1,2,50,'F'),(1,4,10,'T'),(2,2,200,'F'),(2,3,250,'F'),(3,4,20,'F');

-- ? Show the names of recipes containing both Butter and Garlic.
-- ? What can I make that uses butter together with garlic?
SELECT T1.name FROM recipe AS T1 JOIN recipe_ingredient AS T2 ON T1.id = T2.recipe_id JOIN ingredient AS T3 ON T2.ingredient_id = T3.id WHERE T3.name = 'Butter' INTERSECT SELECT T1.name FROM recipe AS T1 JOIN recipe_ingredient AS T2 ON T1.id = T2.recipe_id JOIN ingredient AS T3 ON T2.ingredient_id = T3.id WHERE T3.name = 'Garlic';

-- ? Which recipe has the lowest sum of prep minutes and cook minutes?
-- ? What dish is quickest, counting preparation plus cooking?
SELECT name FROM recipe ORDER BY prep_minutes + cook_minutes LIMIT 1;

-- ? What is the number of servings of Red Dal?
-- ? How many people does Red Dal feed?
SELECT servings FROM recipe WHERE name = 'Red Dal';

-- ? List the ingredient names and grams for the recipe Almond Cake.
-- ? What goes into Almond Cake, and how much of each?
SELECT T3.name, T2.grams FROM recipe AS T1 JOIN recipe_ingredient AS T2 ON T1.id = T2.recipe_id JOIN ingredient AS T3 ON T2.ingredient_id = T3.id WHERE T1.name = 'Almond Cake';

-- ? Give the average calories for each cuisine.
-- ? How calorific is the average dish in each style of cooking?
SELECT avg(calories), cuisine FROM recipe GROUP BY cuisine;

-- ? Find the names of recipes with no allergen ingredient.
-- ? Which dishes are free of allergens?
SELECT name FROM recipe WHERE id NOT IN (SELECT T1.recipe_id FROM recipe_ingredient AS T1 JOIN ingredient AS T2 ON T1.ingredient_id = T2.id WHERE T2.is_allergen = 'T');

-- ? Show the followers, hometown and name of each cook.
-- ? How big is each chef's following, where are they from, and who are they?
SELECT followers, hometown, name FROM cook;

-- ? Who is the author of the recipe Masala Eggs?
-- ? Which chef came up with Masala Eggs?
SELECT T1.name FROM cook AS T1 JOIN recipe AS T2 ON T1.id = T2.author_id WHERE T2.name = 'Masala Eggs';

-- ? Which meals have at least 2 recipes under 600 calories?
-- ? For what meals are there two or more dishes below 600 kcal?
SELECT meal FROM recipe WHERE calories < 600 GROUP BY meal HAVING count(*) >= 2;

-- ? List the ingredients with a price per kg higher than that of Butter.
-- ? What costs more than butter?
SELECT name FROM ingredient WHERE price_per_kg > (SELECT price_per_kg FROM ingredient WHERE name = 'Butter');

-- ? What are the name and category of the ingredient used in the most recipes?
-- ? Which foodstuff turns up in the most dishes, and what food group is it in?
SELECT T1.name, T1.category FROM ingredient AS T1 JOIN recipe_ingredient AS T2 ON T1.id = T2.ingredient_id GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Count the Indian recipes with no more than 10 prep minutes.
-- ? How many Indian dishes take 10 minutes or less to prepare?
SELECT count(*) FROM recipe WHERE cuisine = 'Indian' AND prep_minutes <= 10;

-- ? Return the names of cooks with a Dinner recipe but no Dessert recipe.
-- ? Who writes dinners but never desserts?
SELECT T1.name FROM cook AS T1 JOIN recipe AS T2 ON T1.id = T2.author_id WHERE T2.meal = 'Dinner' EXCEPT SELECT T1.name FROM cook AS T1 JOIN recipe AS T2 ON T1.id = T2.author_id WHERE T2.meal = 'Dessert';

-- ? For each recipe, show its name and its number of ingredients.
-- ? Name each dish and say how many things go into it.
SELECT T1.name, count(*) FROM recipe AS T1 JOIN recipe_ingredient AS T2 ON T1.id = T2.recipe_id GROUP BY T1.id;

-- ? Give the name of the Vegetable with the lowest price per kg.
-- ? Which vegetable is cheapest?
SELECT name FROM ingredient WHERE category = 'Vegetable' ORDER BY price_per_kg LIMIT 1;

-- ? Which recipe id has the greatest total grams?
-- ? Give the id of the dish whose ingredients weigh most altogether.
SELECT recipe_id FROM recipe_ingredient GROUP BY recipe_id ORDER BY sum(grams) DESC LIMIT 1;

-- ? How many ingredients are not used in any recipe?
-- ? Count the foodstuffs that no dish calls for.
SELECT count(*) FROM ingredient WHERE id NOT IN (SELECT ingredient_id FROM recipe_ingredient);

-- ? Find the names of optional ingredients of Green Risotto.
-- ? What can be left out of Green Risotto?
SELECT T3.name FROM recipe AS T1 JOIN recipe_ingredient AS T2 ON T1.id = T2.recipe_id JOIN ingredient AS T3 ON T2.ingredient_id = T3.id WHERE T1.name = 'Green Risotto' AND T2.optional = 'T';

-- ? List the recipes whose cook minutes exceed their prep minutes.
-- ? Which dishes take longer to cook than to prepare?
SELECT name FROM recipe WHERE cook_minutes > prep_minutes;

-- ? Show the distinct categories of ingredients in recipes by Nadia Ferro.
-- ? What different food groups does Nadia Ferro cook with?
SELECT DISTINCT T4.category FROM cook AS T1 JOIN recipe AS T2 ON T1.id = T2.author_id JOIN recipe_ingredient AS T3 ON T2.id = T3.recipe_id JOIN ingredient AS T4 ON T3.ingredient_id = T4.id WHERE T1.name = 'Nadia Ferro';

-- ? Show each hometown and the total followers of its cooks.
-- ? For every town chefs come from, how many fans do they have between them?
SELECT hometown, sum(followers) FROM cook GROUP BY hometown;

-- ? Give the names of cooks with over 10000 followers or a Breakfast recipe.
-- ? Who either has more than 10000 fans or has written something for breakfast?
SELECT name FROM cook WHERE followers > 10000 UNION SELECT T1.name FROM cook AS T1 JOIN recipe AS T2 ON T1.id = T2.author_id WHERE T2.meal = 'Breakfast';

-- ? Which Dinner recipes have fewer calories than the average of all recipes?
-- ? Name the dinners that are lighter in calories than the average dish.
SELECT name FROM recipe WHERE meal = 'Dinner' AND calories < (SELECT avg(calories) FROM recipe);

-- ? What is the total grams of Butter across Italian recipes?
-- ? How much butter would I need to make every Italian dish?
SELECT sum(T2.grams) FROM recipe AS T1 JOIN recipe_ingredient AS T2 ON T1.id = T2.recipe_id JOIN ingredient AS T3 ON T2.ingredient_id = T3.id WHERE T3.name = 'Butter' AND T1.cuisine = 'Italian';

-- ? List the name and cuisine of recipes whose name contains Cake.
-- ? Which dishes have "Cake" in the title, and from what culinary tradition are they?
SELECT name, cuisine FROM recipe WHERE name LIKE '%Cake%';

-- ? Find the names of cooks whose recipes average more than 5 servings.
-- ? Whose dishes feed over five people on average?
SELECT T1.name FROM cook AS T1 JOIN recipe AS T2 ON T1.id = T2.author_id GROUP BY T1.id HAVING avg(T2.servings) > 5;

-- ? Count the recipes with more than 2 ingredients.
-- ? How many dishes call for over two things?
SELECT count(*) FROM (SELECT recipe_id FROM recipe_ingredient GROUP BY recipe_id HAVING count(*) > 2);

-- ? For each category, give the lowest and highest price per kg.
-- ? By food group, what do the cheapest and the dearest items cost?
SELECT category, min(price_per_kg), max(price_per_kg) FROM ingredient GROUP BY category;

-- ? Which meals appear in both Italian and Indian cuisine?
-- ? For which meals is there an Italian option as well as an Indian one?
SELECT meal FROM recipe WHERE cuisine = 'Italian' INTERSECT SELECT meal FROM recipe WHERE cuisine = 'Indian';

-- ? Show the names of recipes by cooks whose hometown is not Kestle.
-- ? Which dishes come from chefs from somewhere other than Kestle?
SELECT T1.name FROM recipe AS T1 JOIN cook AS T2 ON T1.author_id = T2.id WHERE T2.hometown != 'Kestle';

-- ? Give the names of the 3 recipes with the most calories.
-- ? What are the three most fattening dishes?
SELECT name FROM recipe ORDER BY calories DESC LIMIT 3;

-- ? Return the servings, meal and name of all recipes.
-- ? How many does each dish feed, at which meal is it eaten, and what is it called?
SELECT servings, meal, name FROM recipe;
