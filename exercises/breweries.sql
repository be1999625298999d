CREATE TABLE breweries (id int PRIMARY KEY, name text, country text, established int, annual_barrels int, has_taproom text);
CREATE TABLE beers (id int PRIMARY KEY, name text, brewery_id int REFERENCES breweries(id), style text, abv real, bitterness int, average_rating real);
CREATE TABLE hops (id int PRIMARY KEY, name text, country text, alpha_acid real, aroma text);
CREATE TABLE beer_hops (beer_id int REFERENCES beers(id), hop_id int REFERENCES hops(id), grams int);
INSERT INTO breweries VALUES (1,'Crooked Mast','England',1994,12000,'Yes'),(2,'Abdij Verhel','Belgium',1871,54000,'No'),(3,'Rotfuchs','Germany',2012,3100,'Yes');
INSERT INTO beers VALUES (1,'Night Ferry',1,'Stout',6.2,38,4.1),(2,'Gold Bell',2,'Tripel',8.9,30,4.4),(3,'Deckhand',1,'Lager',4.3,18,3.2),(4,'Gold Leaf',3,'Lager',4.9,24,3.8);
INSERT INTO hops VALUES (1,'Brambler','England',5.5,'Earthy'),(2,'Sonnet','Germany',3.8,'Floral'),(3,'Zestor','Australia',13,'Citrus');
INSERT INTO beer_hops VALUES (1,1,400),(2,2,250),(3,2,120),(3,1,80);

-- ? Show the name of each brewery with the number of its beers.
-- ? What is each brewery called and how many beers does it make?
SELECT T1.name, count(*) FROM breweries AS T1 JOIN beers AS T2 ON T1.id = T2.brewery_id GROUP BY T1.id;

-- ? Which hops are not in any beer?
-- ? Name the hop varieties that nobody brews with.
SELECT name FROM hops WHERE id NOT IN (SELECT hop_id FROM beer_hops);

-- ? What are the name and style of the beer with the highest abv?
-- ? Which beer is strongest, and what kind is it?
SELECT name, style FROM beers ORDER BY abv DESC LIMIT 1;

-- ? List the names of beers from breweries in Belgium.
-- ? Which beers are made in Belgium?
SELECT T1.name FROM beers AS T1 JOIN breweries AS T2 ON T1.brewery_id = T2.id WHERE T2.country = 'Belgium';

-- ? For each style, give the average abv and the maximum bitterness.
-- ? By kind of beer, what is the mean alcohol content and the top bitterness?
SELECT style, avg(abv), max(bitterness) FROM beers GROUP BY style;

-- ? Find the average rating of the beer named Night Ferry.
-- ? How is Night Ferry rated on average?
SELECT average_rating FROM beers WHERE name = 'Night Ferry';

-- ? Show the names of beers containing both the hop Brambler and the hop Sonnet.
-- ? Which beers are brewed with Brambler together with Sonnet?
SELECT T1.name FROM beers AS T1 JOIN beer_hops AS T2 ON T1.id = T2.beer_id JOIN hops AS T3 ON T2.hop_id = T3.id WHERE T3.name = 'Brambler' INTERSECT SELECT T1.name FROM beers AS T1 JOIN beer_hops AS T2 ON T1.id = T2.beer_id JOIN hops AS T3 ON T2.hop_id = T3.id WHERE T3.name = 'Sonnet';

-- ? List the aroma, country and name of all hops.
-- ? What does each hop smell like, where is it grown and what is it called?
SELECT aroma, country, name FROM hops;

-- ? Count the breweries that have a taproom and were established after 2000.
-- ? How many breweries founded later than 2000 run a taproom?
SELECT count(*) FROM breweries WHERE has_taproom = 'Yes' AND established > 2000;

-- ? Give the names of the hops in the beer Deckhand.
-- ? What is Deckhand hopped with?
SELECT T3.name FROM beers AS T1 JOIN beer_hops AS T2 ON T1.id = T2.beer_id JOIN hops AS T3 ON T2.hop_id = T3.id WHERE T1.name = 'Deckhand';

-- ? Which beers have a bitterness higher than all beers of style Lager?
-- ? Find the beers more bitter than every lager.
SELECT name FROM beers WHERE bitterness > (SELECT max(bitterness) FROM beers WHERE style = 'Lager');

-- ? Which country has the highest total annual barrels?
-- ? In which country do the breweries produce the most a year between them?
SELECT country FROM breweries GROUP BY country ORDER BY sum(annual_barrels) DESC LIMIT 1;

-- ? Return the names of beers whose name starts with Gold.
-- ? Which beers are called something beginning with 'Gold'?
SELECT name FROM beers WHERE name LIKE 'Gold%';

-- ? Find the name and country of the hop used in the most beers.
-- ? What is the most popular hop, and where does it come from?
SELECT T1.name, T1.country FROM hops AS T1 JOIN beer_hops AS T2 ON T1.id = T2.hop_id GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Give the names of breweries with a Lager but no Stout.
-- ? Who brews lager and does not brew stout?
SELECT T1.name FROM breweries AS T1 JOIN beers AS T2 ON T1.id = T2.brewery_id WHERE T2.style = 'Lager' EXCEPT SELECT T1.name FROM breweries AS T1 JOIN beers AS T2 ON T1.id = T2.brewery_id WHERE T2.style = 'Stout';

-- ? List the beer ids with more than 300 grams of hops in total.
-- ? Which beers take over 300 grams of hops altogether? Give the ids.
SELECT beer_id FROM beer_hops GROUP BY beer_id HAVING sum(grams) > 300;

-- ? What is the average abv of beers by the brewery Crooked Mast?
-- ? How strong are Crooked Mast's beers on average?
SELECT avg(T1.abv) FROM beers AS T1 JOIN breweries AS T2 ON T1.brewery_id = T2.id WHERE T2.name = 'Crooked Mast';

-- ? Sort the brewery names by established year, ascending.
-- ? List the breweries, oldest at the top.
SELECT name FROM breweries ORDER BY established;

-- ? How many beers have the same style as Gold Leaf?
-- ? Count the beers that are of the kind Gold Leaf is.
SELECT count(*) FROM beers WHERE style = (SELECT style FROM beers WHERE name = 'Gold Leaf');

-- ? Show the distinct names of breweries that use a hop with Floral aroma.
-- ? Which different brewers put floral hops in their beer?
SELECT DISTINCT T1.name FROM breweries AS T1 JOIN beers AS T2 ON T1.id = T2.brewery_id JOIN beer_hops AS T3 ON T2.id = T3.beer_id JOIN hops AS T4 ON T3.hop_id = T4.id WHERE T4.aroma = 'Floral';

-- ? For beers with abv under 5, count them per brewery id.
-- ? How many beers weaker than 5 percent are there for each brewery id?
SELECT count(*), brewery_id FROM beers WHERE abv < 5 GROUP BY brewery_id;

-- ? List the countries of hops that are not the country of any brewery.
-- ? Which countries grow hops yet have no brewery?
SELECT country FROM hops EXCEPT SELECT country FROM breweries;

-- ? What are the lowest and highest alpha acid of hops from Germany?
-- ? Among German hops, give the minimum and maximum alpha acid level.
SELECT min(alpha_acid), max(alpha_acid) FROM hops WHERE country = 'Germany';

-- ? Give the name of the brewery of the beer with the highest average rating.
-- ? Who makes the best rated beer?
SELECT T2.name FROM beers AS T1 JOIN breweries AS T2 ON T1.brewery_id = T2.id ORDER BY T1.average_rating DESC LIMIT 1;

-- ? Show bitterness, abv and name for each beer.
-- ? How bitter and how strong is every beer? End with its name.
SELECT bitterness, abv, name FROM beers;

-- ? Find the total annual barrels of breweries with no beer above 8 abv.
-- ? What is the combined yearly output of the breweries that make nothing stronger than 8 percent?
SELECT sum(annual_barrels) FROM breweries WHERE id NOT IN (SELECT brewery_id FROM beers WHERE abv > 8);

-- ? Which style has the fewest beers?
-- ? What is the rarest kind of beer?
SELECT style FROM beers GROUP BY style ORDER BY count(*) LIMIT 1;

-- ? List the name and style of beers with at least 2 hops.
-- ? Which beers blend two or more hops, and of what type are they?
SELECT T1.name, T1.style FROM beers AS T1 JOIN beer_hops AS T2 ON T1.id = T2.beer_id GROUP BY T1.id HAVING count(*) >= 2;

-- ? Show the names of beers with an average rating of at least 4.
-- ? What beers average 4 or better in the ratings?
SELECT name FROM beers WHERE average_rating >= 4;

-- ? Give the names of breweries that are in Germany or have a beer of style Tripel.
-- ? Which breweries are either German or makers of a tripel?
SELECT name FROM breweries WHERE country = 'Germany' UNION SELECT T1.name FROM breweries AS T1 JOIN beers AS T2 ON T1.id = T2.brewery_id WHERE T2.style = 'Tripel';

-- ? Return the names and countries of breweries with annual barrels above the average.
-- ? Who brews more in a year than the average brewery, and in what country?
SELECT name, country FROM breweries WHERE annual_barrels > (SELECT avg(annual_barrels) FROM breweries);

-- ? List each beer name and its brewery name for breweries without a taproom.
-- ? Where the brewery has no taproom, show the beer and who brews it.
SELECT T1.name, T2.name FROM beers AS T1 JOIN breweries AS T2 ON T1.brewery_id = T2.id WHERE T2.has_taproom = 'No';
